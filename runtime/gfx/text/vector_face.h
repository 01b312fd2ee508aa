// Typefaces of outlines, TTF and OTF, through FreeType.
#pragma once

#include "gfx/text/typeface.h"

// Takes over a file's bytes, even on failure. NULL bytes mean the built-in font.
// With FILTER_NEAREST, glyphs and advances are in whole pixels, with no shades.
Typeface *vector_face_open(char *file, size_t size, Filter filter);
