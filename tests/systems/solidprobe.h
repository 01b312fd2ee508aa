// Shows the tests what collision sees of tilemaps. Built into the sanitized test binary.
#pragma once

#include "systems/world/block.h"

// The solids that touch a box, as the source of a Lua list.
API const char *solidprobe_list(double left, double top, double right, double bottom);

// The block's tilemap's revision and bounds. The revision is 0 if it has no solids.
API double solidprobe_revision(Block block, double *left, double *top, double *right,
                               double *bottom);
