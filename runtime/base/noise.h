// Smooth simplex noise from 0 to 1, the same on every platform. Coordinates are within
// +-NOISE_LIMIT.
#pragma once

#include "base/api.h"

ENGINE enum { NOISE_LIMIT = 500000000 };

ENGINE double noise_2d(double x, double y);
ENGINE double noise_3d(double x, double y, double z);
ENGINE double noise_4d(double x, double y, double z, double w);
