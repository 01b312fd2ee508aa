#pragma once

#include "systems/world/component.h"

// Draws an image at its block.
KIND(sprite);

// Compared as bytes, so it has no padding.
typedef struct SpriteLook {
    AssetRef image;
    Tuple region;
    Tuple pivot;
    AssetRef shader;
    Tuple parallax;
    bool flip_x;
    bool flip_y;
    uint8_t blend;
    uint8_t unused;
} SpriteLook;

typedef struct Sprite {
    double layer;
    SpriteLook look;
    Tuple color;
    // The run of the draw order that holds it; 0 until the next frame.
    Slot run;
} Sprite;

// A sprite's mark, besides PROPERTY_CHANGED.
enum {
    SPRITE_CHANGED_LAYER = 2
};

static inline Sprite *sprite_at(Slot slot) {
    return (Sprite *)sprite_kind.pool.records + slot;
}

static inline Block sprite_block(Slot slot) {
    return sprite_kind.blocks_by_slot.items[slot];
}

// Both are as a script's write. The image is saved by its path.
void sprite_show_image(Slot slot, Asset *image);
bool sprite_move_pivot(Slot slot, const double pivot[2]);
