// The room that blocks take up, by their sprites, colliders and maps, for tools that point at them.
#pragma once

#include "base/maths.h"
#include "systems/world/block.h"

// From the block's space to the world's, as of now.
ENGINE void extent_pose(Block block, Affine *pose);

// Around what the block and its descendants show, in its own space. False if they show nothing.
ENGINE bool extent_of_tree(Block top, Box *box);

// Whether the block has neither a shape nor children, so that only a marker can show where it is.
bool extent_is_bare(Block block);

// The shown descendant of `top` at a point of the world, or 0. Of several it is the smallest, so
// that a backdrop hides nothing. One without a shape counts within `reach` of its origin.
ENGINE Block extent_pick(Block top, double x, double y, double reach);
