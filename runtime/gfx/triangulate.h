// Cuts polygons into triangles. Points are x and y in turn, going round either way.
#pragma once

#include "base/api.h"

bool triangulate_is_convex(const double *points, size_t count);

// Calls `emit` with each triangle's indices. One whose edges cross gives some triangles, not right
// ones.
bool triangulate(const double *points, size_t count,
                 void (*emit)(const double *points, size_t a, size_t b, size_t c));
