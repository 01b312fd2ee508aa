// Turns the solids that a dynamic body is near into contacts.
#pragma once

#include "systems/collision/obstacles.h"

// One of the two is part of a dynamic body. False with an error.
bool meeting_add(Slot collider, const Obstacle *other);

// Adds the contact of a pair of colliders that were in contact in the last step.
bool meeting_keep(Slot pair);
