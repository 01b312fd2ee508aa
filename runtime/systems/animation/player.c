#include "systems/animation/player.h"

#include "base/error.h"
#include "systems/animation/news.h"
#include "systems/animation/timeline.h"

// Of the frames that one step passes, scripts hear of the last so many.
enum {
    NEWS_LIMIT = 256
};

static const char *successor_of(const Animation *animation) {
    return animation->next ? list_text(animation->next) : animation->clip->next;
}

static Timeline timeline_for(const Animation *animation) {
    const Sheet *sheet = asset_of(animation->sheet);
    return timeline_of(&sheet->data, animation->clip, animation->loop && !successor_of(animation));
}

static bool is_instant(const Timeline *timeline) {
    return timeline->length <= TIMELINE_SLACK;
}

static void go_to(Animation *animation, const Timeline *timeline, int64_t place) {
    const SheetStep *step = timeline_step(timeline, place);
    animation->place = place;
    animation->frame = (int32_t)step->frame + 1;
    double start = timeline_start(timeline, place) - TIMELINE_SLACK;
    // Running back to the very start may end the clip, though the place stays the same.
    animation->quiet_from = start > 2 * TIMELINE_SLACK ? start : 2 * TIMELINE_SLACK;
    animation->quiet_until = start + step->duration;
}

// Brings the time into the clip. Returns how many rounds that took off it.
static double confine_time(Animation *animation, const Timeline *timeline) {
    double rounds = 0;
    if (timeline->is_endless && !is_instant(timeline)) {
        rounds = floor((animation->time + TIMELINE_SLACK) / timeline->length);
    }
    animation->time = clamp(animation->time - rounds * timeline->length, 0, timeline->length);
    return rounds;
}

static bool is_at_end(const Animation *animation, const Timeline *timeline) {
    double remaining = animation->speed < 0 ? animation->time : timeline->length - animation->time;
    return !timeline->is_endless && remaining <= TIMELINE_SLACK;
}

void player_rewind(Animation *animation) {
    Timeline timeline = timeline_for(animation);
    bool runs_back = animation->speed < 0;
    // The very end of an endless clip is the start of its next round.
    animation->time = runs_back ? fmax(timeline.length - 2 * TIMELINE_SLACK, 0) : 0;
    go_to(animation, &timeline, runs_back ? timeline.places - 1 : 0);
    animation->ended = false;
    animation->starting = player_direction(animation);
    player_wake(animation);
}

void player_seek_time(Animation *animation) {
    Timeline timeline = timeline_for(animation);
    confine_time(animation, &timeline);
    go_to(animation, &timeline, timeline_place_at(&timeline, animation->time));
    animation->ended = is_at_end(animation, &timeline);
    animation->starting = 0;
    player_wake(animation);
}

bool player_seek_frame(Animation *animation, int32_t frame) {
    Timeline timeline = timeline_for(animation);
    animation->frame = frame;
    if ((int32_t)timeline_step(&timeline, animation->place)->frame + 1 == frame) {
        return true;
    }
    for (int64_t place = 0; place < timeline.step_count; place++) {
        if ((int32_t)timeline_step(&timeline, place)->frame + 1 == frame) {
            animation->time = timeline_start(&timeline, place);
            animation->ended = false;
            animation->starting = 0;
            go_to(animation, &timeline, place);
            player_wake(animation);
            return true;
        }
    }
    const Sheet *sheet = asset_of(animation->sheet);
    if (animation->clip->name) {
        return error_set("the clip '%s' does not show frame %d", animation->clip->name, frame);
    }
    return error_set("the sheet '%s' has the frames 1 to %u, not %d", sheet->asset.key,
                     sheet->data.frames.count, frame);
}

static bool tell(const Animation *animation, Block block, AnimationNews news, int frame,
                 const char *event) {
    return news_add((AnimationNotice){.block = block,
                                      .news = news,
                                      .frame = frame,
                                      .clip = animation->clip->name,
                                      .event = event,
                                      .sheet = asset_of(animation->sheet)});
}

static bool tell_of_step(const Animation *animation, Block block, const SheetStep *step) {
    const SheetEvent *events = ((const Sheet *)asset_of(animation->sheet))->data.events.items;
    int frame = (int)step->frame + 1;
    bool is_told = tell(animation, block, ANIMATION_NEWS_FRAME, frame, NULL);
    for (uint32_t event = step->event; event && is_told; event = events[event - 1].next) {
        is_told = tell(animation, block, ANIMATION_NEWS_EVENT, frame, events[event - 1].name);
    }
    return is_told;
}

// Tells of the places that were entered on the way to the current one, which is `distance` on.
static bool tell_of_way(const Animation *animation, Block block, const Timeline *timeline,
                        double distance) {
    int64_t direction = distance < 0 ? -1 : 1;
    int64_t places = timeline->places;
    int64_t first = direction < 0 ? places - 1 : 0;
    for (int64_t left = (int64_t)fmin(fabs(distance), NEWS_LIMIT) - 1; left >= 0; left--) {
        int64_t place = ((animation->place - left * direction) % places + places) % places;
        if (place == first && !tell(animation, block, ANIMATION_NEWS_LOOP, 0, NULL)) {
            return false;
        }
        if (!tell_of_step(animation, block, timeline_step(timeline, place))) {
            return false;
        }
    }
    return true;
}

bool player_advance(Animation *animation, Block block, double advance, const char **successor,
                    double *spare) {
    Timeline timeline = timeline_for(animation);
    // A change to `loop` or `next` may have shortened the timeline.
    int64_t origin = animation->place < timeline.places ? animation->place : timeline.places - 1;
    if (animation->starting && !tell_of_step(animation, block, timeline_step(&timeline, origin))) {
        return false;
    }
    animation->starting = 0;
    animation->resting = 0;
    double reached = animation->time;
    double rounds = confine_time(animation, &timeline);
    go_to(animation, &timeline, timeline_place_at(&timeline, animation->time));
    double distance = rounds * (double)timeline.places + (double)(animation->place - origin);
    if (news_wanted && !tell_of_way(animation, block, &timeline, distance)) {
        return false;
    }
    bool had_ended = animation->ended;
    animation->ended = is_at_end(animation, &timeline);
    if (!animation->ended) {
        return true;
    }
    player_wake(animation);
    animation->resting = (int8_t)player_direction(animation);
    *successor = successor_of(animation);
    *spare = had_ended ? 0 : fmin(fabs(reached - animation->time), fabs(advance));
    return had_ended || tell(animation, block, ANIMATION_NEWS_END, 0, NULL);
}
