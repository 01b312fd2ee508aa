// Hands Lua the calls of on_collide and on_separate, one at a time, so that each is decided by
// what the calls before it have done.
#pragma once

#include "systems/world/block.h"

ENGINE typedef struct CollisionNotice {
    Block block, other;
    bool is_begin;
    double x, y, normal_x, normal_y, speed;
} CollisionNotice;

// Orders the queued pairs from an index on: endings first, then by when their blocks were spawned.
void notices_sort_from(uint32_t first);

// Starts a round of the pairs that are queued now.
ENGINE void notices_open(void);

// False when the round is over.
ENGINE bool notices_next(CollisionNotice *notice);

// The queued pairs that may still have a call due, in order from 0, also during a round. 0 past
// the last.
Slot notices_waiting_pair(uint32_t index);

// A whole round, for a game that has no script to tell.
ENGINE void notices_discard(void);
