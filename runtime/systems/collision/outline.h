// From a collider's properties to its shape.
#pragma once

#include "systems/collision/record.h"

enum {
    OUTLINE_POINT_LIMIT = 64
};

// Checks the polygon, if there is one, and makes room for the corners.
bool outline_prepare(Collider *collider);

// Makes `placed` and `extent` for the turn and scale of `pose`, about an origin of zero.
// False if there is no such shape.
bool outline_build(Collider *collider);
