// Reads a sprite sheet of any kind.
#pragma once

#include "formats/sheet/definition.h"

// Each fills an empty sheet, which the caller frees even on failure.
// The error does not name the sheet.

bool sheet_file_read(SheetData *data, const char *path, ImageMeasurer measure);

// From a definition's JSON, whose paths start at the game's root.
bool sheet_file_read_definition(SheetData *data, const char *text, ImageMeasurer measure);

// Whether the path has the extension of a kind of sheet.
bool sheet_file_is_named(const char *path);
