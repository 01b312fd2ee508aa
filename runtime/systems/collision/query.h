// What lies on a ray or in an area. lua/systems/physics.lua checks the arguments.
#pragma once

#include "systems/world/block.h"

ENGINE typedef struct RayHit {
    Block block;
    double x, y, normal_x, normal_y;
} RayHit;

// Makes the next query look in all groups, or in only those that are then added.
ENGINE void query_choose(bool is_all);
ENGINE void query_add_group(const char *name);

// The first thing on a segment, other than what it starts inside. The block is 0 for none.
ENGINE void query_ray(double x1, double y1, double x2, double y2, RayHit *hit);

// Finds the blocks that reach into a box with rounded corners. Returns how many, or -1 with an
// error.
ENGINE int query_area(double left, double top, double right, double bottom, double radius);

// Finds the blocks that a collider's contacts are with. Returns as query_area does.
ENGINE int query_touching(Slot slot);

// What was last found, in spawn order.
ENGINE const Block *query_found(void);
