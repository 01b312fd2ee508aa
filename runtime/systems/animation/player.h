// Moves one animation through its clips.
#pragma once

#include "base/property.h"
#include "systems/sheet/sheet.h"
#include "systems/world/block.h"

typedef struct Animation {
    double time;
    double speed;
    // While `time` is between these, nothing happens.
    double quiet_from, quiet_until;
    AssetRef sheet;
    int32_t frame;
    List *playing;
    List *next;
    bool loop;
    bool ended;
    bool use_pivots;
    // The rest follows from the properties.
    // Each is 1 for forwards, -1 for backwards, or 0. The first is the way in which the clip is
    // about to start; the second, that in which it has ended and has nothing more to do.
    int32_t starting;
    int8_t resting;
    // NULL without a sheet.
    const SheetClip *clip;
    int64_t place;
} Animation;

static inline int player_direction(const Animation *animation) {
    return animation->speed < 0 ? -1 : 1;
}

// Each of these needs a clip.

// Goes to the clip's first frame, or to its last if the speed is negative.
void player_rewind(Animation *animation);

// Goes to where `time` says, without news.
void player_seek_time(Animation *animation);

// Goes to the first showing of `frame`, unless that is what the place shows.
bool player_seek_frame(Animation *animation, int32_t frame);

// Catches up with `time`, which has just moved by `advance`, and notes the news. If the clip has
// ended, gives the name of the clip to follow, or NULL, and the seconds that are left for it.
bool player_advance(Animation *animation, Block block, double advance, const char **successor,
                    double *spare);

// Makes the next step look at the animation again.
static inline void player_wake(Animation *animation) {
    animation->quiet_from = INFINITY;
    animation->resting = 0;
}
