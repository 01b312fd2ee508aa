#pragma once

#include "base/api.h"

// Writes the x and y of the world that the current camera shows at a point of the screen.
ENGINE void mouse_to_world(double x, double y, double *world);
