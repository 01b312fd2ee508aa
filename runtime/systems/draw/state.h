#pragma once

#include "base/api.h"

// Sets the colour of what is drawn next.
API Status draw_set_color(const Color *color);
