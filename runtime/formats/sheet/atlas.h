// Reads the data files that Aseprite, TexturePacker and their like write beside an image.
#pragma once

#include "formats/json.h"
#include "formats/sheet/sheet_data.h"

// As json_parse, but refuses too many frames first. The text must end with a zero byte.
json_t *atlas_parse_json(const char *text, size_t size);

// Each fills an empty sheet. `path` is the data file's, and is not named in the error.
bool atlas_read_json(SheetData *data, const json_t *root, const char *path);
bool atlas_read_xml(SheetData *data, const char *text, size_t size, const char *path);

// Whether JSON has the shape that those tools give it.
bool atlas_is_json_export(const json_t *root);
