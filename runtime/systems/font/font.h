// lua/systems/font.lua adds get_wrap and set_fallbacks, and lets text be coloured spans.
#pragma once

#include "gfx/text/letters.h"

ENGINE typedef enum FontFilter {
    FONT_FILTER_DEFAULT,
    FONT_FILTER_LINEAR,
    FONT_FILTER_NEAREST,
} FontFilter;

// Loads a TTF, OTF or BMFont file; a nil path means the built-in font. The size is in pixels, by
// default a BMFont's own or else 12. The filter "nearest" makes it a pixel font. The same arguments
// give the same font.
API Font *font_load(const char *path OR(NULL), double size OR(NAN),
                    FontFilter filter OR("default"));

// The size that the font was loaded at.
API double font_get_size(Font *font);

// How the font's glyphs are sampled.
API Filter font_get_filter(Font *font);

// The height of a line of text.
API double font_get_height(Font *font);

// From the top of a line down to its baseline.
API double font_get_ascent(Font *font);

// From the baseline up to the bottom of a line, and so negative.
API double font_get_descent(Font *font);

// The distance from one line to the next, as a multiple of the height.
API double font_get_line_height(Font *font);

// Sets the distance from one line to the next, as a multiple of the height.
API Status font_set_line_height(Font *font, double line_height);

// The width of the text's longest line.
API double font_get_width(Font *font, const char *text, size_t text_length);

// The width and height of the text, wrapped if there is a limit to its width.
API void font_measure(Font *font, const char *text, size_t text_length, double limit OR(NAN),
                      double *width, double *height);

// What is added to the space between two characters.
API double font_get_kerning(Font *font, const char *left, const char *right);

// True if the font or its fallbacks have every character of the text.
API bool font_has_glyphs(Font *font, const char *text, size_t text_length);
