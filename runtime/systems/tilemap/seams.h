// Finds the sides of a solid cell that its neighbours cover, which nothing should catch on.
#pragma once

#include "systems/tilemap/state.h"

// A cell that a solid box fills.
typedef struct SolidCell {
    const Tilemap *tilemap;
    const MapLayer *layer;
    int column, row;
    bool is_one_way;
} SolidCell;

// A Solid's `covered_sides`. `to_world` leads from the layer's space, and does not turn.
uint8_t seams_find(const SolidCell *cell, const Affine *to_world);
