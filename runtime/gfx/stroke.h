// Lines, drawn with the pen. Points are x and y in turn, in the script's coordinates.
#pragma once

#include "base/api.h"

// With `is_upright`, every segment is level or plumb, and may be drawn crisp.
void stroke_path(const double *points, size_t count, bool is_closed, bool is_upright);
