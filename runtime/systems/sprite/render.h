// Draws the sprites in order, in stretches, so that scripts can draw in between.
#pragma once

#include "systems/sprite/order.h"

// Call after pose_begin_frame. `seen` is the part of the world in view. Sets `origin` to the point
// of the world from which this frame's quads are measured, to keep floats precise far from (0, 0).
bool sprite_begin_frame(Box seen, Point *origin);

// Queues the sprites not yet drawn in this frame, up to and including `last`.
void sprite_draw_until(DrawKey last);

// Call when the blocks of a subtree have been shown or hidden.
void sprite_redraw(Block top);
