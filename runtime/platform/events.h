// The devices' events, with LÖVE's names and arguments. Positions are in the game's screen units.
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

// The next event, valid until the next call, or NULL when there are no more for now.
ENGINE const Event *events_poll(void);
