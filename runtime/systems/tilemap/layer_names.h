// Finds a map's layers by what scripts call them: a name, after any of its groups' as "group/name".
#pragma once

#include "formats/map/map_file.h"

// Whether the first `length` bytes of `name` mean the layer.
bool layer_has_name(const MapFile *file, uint32_t layer, const char *name, size_t length);

// Records that no layer has the name, and which ones there are. Returns false.
bool layer_reject_name(const MapFile *file, const char *name);

// The first layer of tiles that has the name. Fails with an error.
bool layer_find_tiles(const MapFile *file, const char *name, uint32_t *layer);
