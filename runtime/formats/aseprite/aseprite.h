// Reads Aseprite's own files, and flattens each frame as Aseprite's export would.
#pragma once

#include "formats/aseprite/layer_choice.h"
#include "formats/sheet/sheet_data.h"

// Fills an empty sheet. The error does not name the path.
bool aseprite_read(SheetData *data, const uint8_t *bytes, size_t size, LayerChoice choice);
