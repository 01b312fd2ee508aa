// Lets C kinds other than sprites take their place in the draw order.
#pragma once

#include "base/maths.h"
#include "systems/sprite/order.h"

// Quads' coordinates are the world's, less `origin`.
typedef struct DrawView {
    Point origin;
    // What the camera may see, in quads' coordinates.
    Box seen;
} DrawView;

// Adds quads to the batch. `pose` leads from the block's space to quads' coordinates.
typedef bool (*DrawPart)(Slot slot, uint32_t part, const Affine *pose, const DrawView *view);

// For a kind's list_drawables: has `draw` called in this frame, at the block's place in a layer,
// if the block is shown. Parts with the same place keep the order in which they are added.
bool drawables_add(Kind *kind, Slot slot, uint32_t part, double layer, DrawPart draw);

// Asks each kind in use for its drawables.
bool drawables_begin_frame(const DrawView *view);

// Draws the sprites and drawables not yet drawn in this frame, up to and including `last`.
bool drawables_draw_until(DrawKey last);

// For the profiler: has the time of each kind's drawing counted, and takes what has been so far.
ENGINE void drawables_set_timed(bool on);
ENGINE double drawables_take_seconds(Kind *kind);
