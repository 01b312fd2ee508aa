// Draws the parts of one layer of a tilemap.
#pragma once

#include "systems/tilemap/state.h"

typedef struct Painter {
    const Tilemap *tilemap;
    uint32_t index;
    const MapLayer *layer;
    // From the layer's space to quads' coordinates.
    Affine pose;
    // In the layer's space.
    Box seen;
    Color color;
} Painter;

// A layer's stamps, then its image, then its cells.
bool painter_draw(const Painter *painter);
