// Begins the contacts that a collider makes on its way, which a search at its end might not find.
#pragma once

#include "systems/collision/obstacles.h"

// Begins a contact that a sweep found, with `shape` where the collider was then.
bool swept_bump(Slot slot, const Shape *shape, const Obstacle *other, cpVect normal, double speed);

// Begins a contact with all that a collider passes through, in order, as it goes from `shape`.
bool swept_cross(Slot slot, const Shape *shape, Path path, double speed);
