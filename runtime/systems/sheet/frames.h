// Makes a sheet's frames into images.
#pragma once

#include "systems/sheet/sheet.h"

// Fills in `frames` from the sheet's data, and caches each image under the sheet's path and its
// number.
bool frames_build(Sheet *sheet, const char *path);
