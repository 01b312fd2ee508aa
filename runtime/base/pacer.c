#include "base/pacer.h"

#include <math.h>

// A display within 2% of the step rate gets exactly one step a frame.
static const double LOCK_TOLERANCE = 0.02;
// Steps a frame by which a locked picture catches up with the last step, too slowly to see.
static const double CATCH_UP = 0.004;

enum {
    WAITS_THAT_PROVE_NO_VSYNC = 60
};

// True if counting each recent frame as whole steps would have kept time.
static bool is_locked(const Pacer *pacer) {
    double measured = 0;
    double rounded = 0;
    for (int i = 0; i < PACER_HISTORY; i++) {
        measured += pacer->measured[i];
        rounded += pacer->rounded[i];
    }
    return fabs(measured - rounded) <= LOCK_TOLERANCE * rounded;
}

int pacer_advance(Pacer *pacer, double elapsed_steps, int limit) {
    double elapsed = fmin(elapsed_steps, limit);
    double whole_steps = fmax(1, round(elapsed));
    uint32_t index = pacer->frame_count++ % PACER_HISTORY;
    pacer->measured[index] = elapsed;
    pacer->rounded[index] = whole_steps;
    if (is_locked(pacer)) {
        pacer->behind = fmax(0, pacer->behind - CATCH_UP);
        return (int)whole_steps;
    }
    double steps = ceil(elapsed - pacer->behind);
    pacer->behind += steps - elapsed;
    return (int)steps;
}

double limiter_wait(Limiter *limiter, double now, double period, bool expects_vsync) {
    // While vsync may be working, ask for less than a period, so as never to miss a refresh.
    bool trusts_vsync = expects_vsync && limiter->waits_in_a_row < WAITS_THAT_PROVE_NO_VSYNC;
    limiter->deadline += trusts_vsync ? period * 0.9 : period;
    if (limiter->deadline <= now) {
        limiter->deadline = now;
        limiter->waits_in_a_row = 0;
        return 0;
    }
    limiter->waits_in_a_row += trusts_vsync;
    return limiter->deadline - now;
}
