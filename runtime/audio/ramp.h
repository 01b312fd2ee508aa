// A level that moves in a straight line to a target, by the mixer's own count of time.
#pragma once

typedef struct Ramp {
    double value, target, seconds_left;
} Ramp;

#define RAMP_AT(level) \
    { .value = (level), .target = (level) }

static inline void ramp_to(Ramp *ramp, double target, double seconds) {
    *ramp = (Ramp){seconds > 0 ? ramp->value : target, target, seconds};
}

static inline void ramp_advance(Ramp *ramp, double seconds) {
    // Sums of steps fall a hair short of the time that they stand for.
    if (ramp->seconds_left > seconds + 1e-9) {
        ramp->value += (ramp->target - ramp->value) * seconds / ramp->seconds_left;
        ramp->seconds_left -= seconds;
    } else {
        ramp_to(ramp, ramp->target, 0);
    }
}
