// Turns real time into fixed steps and frame deadlines. It reads no clock, so tests can drive it.
#pragma once

#include "base/api.h"

ENGINE enum { PACER_HISTORY = 32 };

// A zeroed one is ready.
ENGINE typedef struct Pacer {
    // How far the picture trails the last step, from 0 to 1 step.
    double behind;
    // Recent frames' lengths in steps, as measured and rounded to whole steps.
    double measured[PACER_HISTORY];
    double rounded[PACER_HISTORY];
    uint32_t frame_count;
} Pacer;

// How many steps to run for a frame that lasted `elapsed_steps`. Time past `limit` is dropped.
ENGINE int pacer_advance(Pacer *pacer, double elapsed_steps, int limit);

// Holds frames to a rate when vsync does not. A zeroed one is ready.
ENGINE typedef struct Limiter {
    double deadline;
    uint32_t waits_in_a_row;
} Limiter;

// The seconds to sleep after a frame that ended at `now`.
ENGINE double limiter_wait(Limiter *limiter, double now, double period, bool expects_vsync);
