#pragma once

#include "gfx/typeface.h"

// Sets the font of text drawn next; nil is the built-in font at 12 pixels.
API Status draw_set_font(Font *font OR(NULL));

// Draws UTF-8 text with its top left at a point.
API Status draw_text(const char *text, size_t text_length, double x OR(0), double y OR(0));
