// Reads Aseprite's own files, and flattens each frame as Aseprite's export would.
#pragma once

#include "formats/sheet/sheet_data.h"

// Which layers to draw. With no names, the visible ones. Otherwise the layers and groups of those
// names, even if they are hidden.
typedef struct LayerChoice {
    const char *const *names;
    size_t count;
} LayerChoice;

// Fills an empty sheet. The error does not name the path.
bool aseprite_read(SheetData *data, const uint8_t *bytes, size_t size, LayerChoice choice);
