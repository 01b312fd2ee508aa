// Turns particles into quads.
#pragma once

#include <stdbool.h>

// The kind's list_drawables.
bool particles_list_drawables(void);
