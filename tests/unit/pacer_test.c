#include "base/pacer.h"
#include "unit.h"

#include <math.h>

// When a frame's time is read, up to a millisecond and a half from the display's own beat.
static double jittered_time(int frame, double display_rate) {
    return frame / display_rate + (frame * 7919 % 101 - 50) * 3e-5;
}

static int advance(Pacer *pacer, int frame, double display_rate) {
    double elapsed = jittered_time(frame, display_rate) - jittered_time(frame - 1, display_rate);
    return pacer_advance(pacer, elapsed * 60, 5);
}

TEST(a_display_near_the_step_rate_gets_one_step_in_every_frame) {
    const double rates[] = {59.5, 59.94, 60, 60.05, 60.5};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Pacer pacer = {0};
        for (int frame = 1; frame < 20000; frame++) {
            int steps = advance(&pacer, frame, rates[i]);
            CHECK(frame < PACER_HISTORY || steps == 1);
        }
        CHECK(pacer.behind == 0);
    }
}

TEST(other_displays_keep_time_and_see_even_motion) {
    const double rates[] = {24, 45, 50, 75, 120, 144, 240};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Pacer pacer = {0};
        double steps = 0;
        for (int frame = 1; frame <= 5000; frame++) {
            steps += pacer_advance(&pacer, 60 / rates[i], 5);
            CHECK(pacer.behind >= 0 && pacer.behind < 1);
            CHECK(fabs(steps - pacer.behind - frame * 60 / rates[i]) < 1e-6);
        }
    }
}

TEST(a_long_stall_costs_at_most_five_steps) {
    Pacer pacer = {.behind = 0.3};
    CHECK(pacer_advance(&pacer, 300, 5) == 5);
    CHECK(pacer_advance(&pacer, 1, 5) == 1);
}

TEST(the_limiter_holds_the_rate_when_vsync_does_not_block) {
    Limiter limiter = {0};
    double now = 100;
    for (int frame = 0; frame < 200; frame++) {
        double wait = limiter_wait(&limiter, now + 0.002, 1.0 / 60, true);
        CHECK(frame < 70 || fabs(wait + 0.002 - 1.0 / 60) < 1e-9);
        now += 0.002 + wait;
    }
}

TEST(the_limiter_never_sleeps_when_vsync_blocks) {
    Limiter limiter = {0};
    for (int frame = 0; frame < 2000; frame++) {
        CHECK(limiter_wait(&limiter, 100 + frame / 59.94, 1.0 / 59, true) == 0);
    }
}
