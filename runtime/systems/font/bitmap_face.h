// Typefaces of pictures, from BMFont files.
#pragma once

#include "gfx/text/typeface.h"

// Reads the description of a font at `path`, which it may change, and loads the pages beside it.
Typeface *bitmap_face_open(const char *path, char *description, size_t size, Filter filter);
