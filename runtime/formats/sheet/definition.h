// The parts of a sheet that a game describes itself. docs/animation.md lists their keys.
#pragma once

#include "formats/json.h"
#include "formats/sheet/sheet_data.h"

// Gives the size of the image at a path, or fails with an error.
typedef bool (*ImageMeasurer)(const char *path, int *width, int *height);

// Fails for a key that is not in `known`, which is a list like "a, b, c".
bool definition_check_keys(const json_t *object, const char *known);

// Adds the pages and frames of `image` and `frames`. Paths start at the folder of `origin`.
bool definition_read_frames(SheetData *data, const json_t *root, const char *origin,
                            ImageMeasurer measure);

// Adds the clips of `clips`, or changes those of the same names.
bool definition_read_clips(SheetData *data, const json_t *root);
