// Lays a clip out in time. Its places are the showings of its frames, counted from 0.
#pragma once

#include "formats/sheet/sheet_data.h"

// Keeps sums of steps from falling just short of a frame's start.
#define TIMELINE_SLACK 1e-8

typedef struct Timeline {
    const SheetStep *steps;
    int64_t step_count;
    bool is_reversed;
    // The places and seconds after which it repeats: there and back, for a ping-pong.
    int64_t round_places;
    double round_length;
    // Those of the whole clip, or of one round if it is endless.
    int64_t places;
    double length;
    bool is_endless;
} Timeline;

// Unless `may_loop`, a clip without a repeat count plays once.
Timeline timeline_of(const SheetData *data, const SheetClip *clip, bool may_loop);

const SheetStep *timeline_step(const Timeline *timeline, int64_t place);

// The second at which a place begins.
double timeline_start(const Timeline *timeline, int64_t place);

// The last place that has begun, or the nearest if the time is outside the clip.
int64_t timeline_place_at(const Timeline *timeline, double time);
