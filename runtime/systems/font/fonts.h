// Fonts as assets. The key "path:size:filter" caches one, and loads it again from a save.
#pragma once

#include "gfx/text/letters.h"

// A cached font. "" is the built-in typeface, and NaN the typeface's own size, or else 12.
// NULL with an error.
Font *fonts_open(const char *path, double size, Filter filter);

// The filter of a font for which none is given.
Filter fonts_default_filter(const char *path);

// The built-in font at 12 pixels. NULL with an error.
Font *fonts_default(void);

// These settings outlast the font, so that it makes no difference when it was last freed.
bool fonts_set_line_height(Font *font, double line_height);
ENGINE Status fonts_set_fallbacks(Font *font, Font **fallbacks, int count);
