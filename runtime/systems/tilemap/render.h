// Gives each layer of each tilemap its place in the draw order and in the world.
#pragma once

#include "base/api.h"

// The kind's `list_drawables`.
bool render_list_layers(void);
