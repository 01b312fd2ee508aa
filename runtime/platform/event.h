// One event of a device, with LÖVE's name and arguments.
#pragma once

#include "base/api.h"

ENGINE typedef struct EventValue {
    // 's' for a string, 'n' for a number, 'b' for a boolean held in `number`.
    char type;
    const char *string;
    double number;
} EventValue;

ENGINE typedef struct Event {
    // Without the "on_".
    const char *name;
    int count;
    EventValue values[6];
} Event;

// Valid until the next call. `types` has a letter for each argument: s (const char *), n (double)
// or b (bool).
const Event *event_make(const char *name, const char *types, ...);
