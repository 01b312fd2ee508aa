// Keeps the sprites in draw order, sorting only those that are new or changed layer.
#pragma once

#include "systems/sprite/draw_key.h"
#include "systems/sprite/run.h"
#include "systems/sprite/sprite.h"

typedef ARRAY(Slot) RunList;

// Runs from back to front. None is empty.
extern RunList sprite_order;

static inline DrawKey sprite_key(Slot slot) {
    return (DrawKey){sprite_at(slot)->layer, block_node(sprite_block(slot))->serial};
}

// Takes in the sprites' marks, and leaves them as they are. If it fails, nothing has changed.
bool sprite_order_update(void);
