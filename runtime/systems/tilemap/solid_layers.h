// Works out which layers and tiles a tilemap's `solid` names.
#pragma once

#include "systems/tilemap/state.h"

// Fills an empty list, and splits the shapes that it needs. On failure the caller still frees it.
bool solid_layers_choose(SolidLayers *solids, LoadedMap *map, const List *names);

void solid_layers_free(SolidLayers *solids);
