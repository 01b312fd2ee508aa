// A layer's objects, and which of them the game has definitions for.
#pragma once

#include "formats/map/map_file.h"

// Adds an object's details, which it takes over, to a layer's. If the game has a definition for the
// object's class, they get its name as `definition`.
bool objects_add(MapFile *file, MapLayer *layer, json_t *object, bool *is_spawned);
