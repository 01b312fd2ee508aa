// Reads LDtk's projects. Each level is a map. The errors lack the project's own path.
#pragma once

#include "formats/map/map_file.h"

// `level` is an identifier or an iid; "" is the first. On failure the caller still frees the file.
bool ldtk_read(MapFile *file, const char *path, const char *level);

// Each level's name, place in its world and neighbours, for json_decref. NULL with an error.
json_t *ldtk_list_levels(const char *path);
