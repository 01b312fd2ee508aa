// What happened to animations in this step, for lua/systems/animation.lua to tell scripts.
#pragma once

#include "systems/sheet/sheet.h"
#include "systems/world/block.h"

ENGINE typedef enum AnimationNews {
    ANIMATION_NEWS_FRAME = 1,
    ANIMATION_NEWS_EVENT = 2,
    ANIMATION_NEWS_LOOP = 4,
    ANIMATION_NEWS_END = 8,
} AnimationNews;

ENGINE typedef struct AnimationNotice {
    Block block;
    int news;
    // From 1.
    int frame;
    // Both belong to the sheet, which the notice keeps alive. Either may be NULL.
    const char *clip;
    const char *event;
    Asset *sheet;
    // How many notices came before it.
    uint32_t place;
} AnimationNotice;

// The kinds of news that any script takes. No other is noted.
extern int news_wanted;

bool news_add(AnimationNotice notice);

// Drops the notices, and says which to note from now on.
ENGINE void news_reset(int wanted);

ENGINE uint32_t news_count(void);

// In the blocks' spawn order, which a save keeps, unlike that of their slots.
ENGINE const AnimationNotice *news_list(void);
