// A game's own system in C. docs/c-systems.md says how to build it in.
#pragma once

#include "systems/world/component.h"

// Flies its block with the others that have one, within the screen.
KIND(flock);

// Turns this bird towards a point, by a share from 0 to 1.
API Status flock_steer(Self self, double x, double y, double share OR(1));

// How many birds are within a distance of a point.
API int flock_count_near(double x, double y, double radius);
