#include "systems/animation/timeline.h"

Timeline timeline_of(const SheetData *data, const SheetClip *clip, bool may_loop) {
    int64_t count = clip->step_count > 1 ? clip->step_count : 1;
    bool bounces = count > 1 && clip->direction >= CLIP_PING_PONG;
    Timeline timeline = {
        .steps = data->steps.items + clip->first_step,
        .step_count = count,
        .is_reversed = clip->direction == CLIP_REVERSE || clip->direction == CLIP_PING_PONG_REVERSE,
        .round_places = bounces ? 2 * count - 2 : count,
        .is_endless = may_loop && clip->repeats == 0,
    };
    timeline.round_length = timeline_start(&timeline, timeline.round_places - 1) +
                            timeline_step(&timeline, timeline.round_places - 1)->duration;
    if (timeline.is_endless) {
        timeline.places = timeline.round_places;
        timeline.length = timeline.round_length;
        return timeline;
    }
    // The frame at which a ping-pong turns is shown once.
    int64_t once = bounces ? 2 : 1;
    int64_t repeats = clip->repeats ? clip->repeats : once;
    timeline.places = bounces ? repeats * (count - 1) + 1 : repeats * count;
    timeline.length = timeline_start(&timeline, timeline.places);
    return timeline;
}

const SheetStep *timeline_step(const Timeline *timeline, int64_t place) {
    int64_t last = timeline->step_count - 1;
    int64_t index = place < timeline->round_places ? place : place % timeline->round_places;
    index = index <= last ? index : 2 * last - index;
    return &timeline->steps[timeline->is_reversed ? last - index : index];
}

// The seconds that the first `count` places take, of fewer than the clip has steps.
static double lead_time(const Timeline *timeline, int64_t count) {
    const SheetStep *steps = timeline->steps;
    if (!timeline->is_reversed) {
        return steps[count].start - steps[0].start;
    }
    const SheetStep *last = &steps[timeline->step_count - 1];
    return count == 0 ? 0 : last->start - last[1 - count].start + last->duration;
}

static double start_in_round(const Timeline *timeline, int64_t place) {
    int64_t last = timeline->step_count - 1;
    if (place <= last) {
        return lead_time(timeline, place);
    }
    double turn = lead_time(timeline, last);
    double way_back = turn - lead_time(timeline, 2 * last + 1 - place);
    return turn + timeline_step(timeline, last)->duration + way_back;
}

double timeline_start(const Timeline *timeline, int64_t place) {
    if (place < timeline->round_places) {
        return start_in_round(timeline, place);
    }
    int64_t rounds = place / timeline->round_places;
    return (double)rounds * timeline->round_length +
           start_in_round(timeline, place % timeline->round_places);
}

int64_t timeline_place_at(const Timeline *timeline, double time) {
    int64_t low = 0;
    for (int64_t high = timeline->places - 1; low < high;) {
        int64_t middle = (low + high + 1) / 2;
        if (timeline_start(timeline, middle) <= time + TIMELINE_SLACK) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}
