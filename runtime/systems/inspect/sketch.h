// Draws what a game does not show, with the pen, which must be down. It changes nothing in the
// game. `view` leads from the world to the pen's space, in which `seen` is all that needs drawing.
#pragma once

#include "base/maths.h"
#include "systems/world/block.h"

// The outlines of colliders and of maps' solids, and joints.
ENGINE void sketch_physics(const Affine *view, const Box *seen);

// A marker for each shown descendant of `top` that has neither a shape nor children.
ENGINE void sketch_markers(Block top, const Affine *view, const Box *seen);
