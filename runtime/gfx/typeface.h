// Fonts: FreeType faces at one size, and their glyphs.
#pragma once

#include "base/asset.h"
#include "gfx/atlas.h"

ASSET(Font, font);

typedef struct Glyph {
    // Has no texture if the glyph is blank.
    Patch patch;
    // From the pen's place on the baseline to the patch's top left.
    int left, top;
    double advance;
    bool is_ready;
} Glyph;

// A cached font. A NULL path means the built-in one.
Font *typeface_open(const char *path, int size);

// The built-in font at 12 pixels.
Font *typeface_default(void);

// Valid as long as the font. NULL with an error.
const Glyph *typeface_glyph(Font *font, uint32_t codepoint);

double typeface_ascent(const Font *font);
double typeface_line_height(const Font *font);
