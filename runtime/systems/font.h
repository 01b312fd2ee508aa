#pragma once

#include "gfx/typeface.h"

// Loads a TTF or OTF file at a size in pixels; a nil path means the built-in font.
// The same path and size give the same font.
API Font *font_load(const char *path OR(NULL), int size OR(12));

// The distance from one line of text to the next.
API double font_get_height(Font *font);

// The width of the text's longest line.
API Status font_measure(Font *font, const char *text, size_t text_length, double *width);
