// Reads Tiled's maps, in XML or JSON. On failure the caller still frees the file.
#pragma once

#include "formats/map/map_file.h"

// The error lacks the map's own path.
bool tiled_read(MapFile *file, const char *path);

// The same for a map's JSON, whose paths are relative to the game.
bool tiled_read_text(MapFile *file, const char *text, size_t size);
