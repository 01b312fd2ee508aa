#pragma once

#include "formats/sheet/sheet_data.h"

// Adds the page that the data file at `path` names. Tools write where the image was on the
// artist's machine, so it is also looked for beside the data file. `named` may be NULL.
bool atlas_page_add(SheetData *data, const char *path, const char *named);
