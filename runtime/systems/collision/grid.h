// Finds colliders by their boxes. Each group has a hashed grid for each size of box, and a box is
// filed only under the cell of its top left corner, so moving one takes constant time.
#pragma once

#include "systems/collision/groups.h"
#include "systems/collision/shape.h"

// Makes room for a collider, which is not yet in the grid.
bool grid_reserve(Slot slot);

// `group` has one bit, and the box is within twice SHAPE_RANGE.
void grid_put(Slot slot, Groups group, Box box);

void grid_remove(Slot slot);

// The box that was last put.
Box grid_box(Slot slot);

// Visits the colliders of the groups whose boxes touch `box`. The grid must not change meanwhile.
void grid_visit(Box box, Groups groups, void (*visit)(Slot slot, void *context), void *context);
