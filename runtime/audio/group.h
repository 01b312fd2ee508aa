// Named groups of voices, each with a volume and a pause. Change them under device_lock.
#pragma once

#include "audio/ramp.h"
#include "base/api.h"

typedef struct Group {
    const char *name;
    Ramp volume;
    bool is_paused;
} Group;

// Over all the others.
extern Group group_master;

// Makes it on first use, to last for the run. NULL names the master. NULL with an error.
Group *group_named(const char *name);

void group_advance_fades(double seconds);
