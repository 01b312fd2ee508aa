// What Aseprite adds to an atlas's JSON, under "meta": tags, slices and the text of cels.
#pragma once

#include "formats/json.h"
#include "formats/sheet/sheet_data.h"

// Call once the frames are read. `meta` may be NULL.
bool atlas_meta_read(SheetData *data, const json_t *meta);

// Reads those of x, y, w and h that the object has.
bool atlas_meta_rect(const json_t *object, PixelRect *rect);
