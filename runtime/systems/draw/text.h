// lua/systems/draw.lua lets the text be coloured spans.
#pragma once

#include "gfx/text/text.h"

// Sets the font of text drawn next; nil is the built-in font at 12 pixels.
API Status draw_set_font(Font *font OR(NULL));

// The font of text drawn next.
API Font *draw_get_font(void);

// Draws UTF-8 text with its top left, or else its point (ox, oy), at (x, y): turned by r, scaled by
// sx and sy, and sheared by kx and ky.
API Status draw_text(const char *text, size_t text_length, double x OR(0), double y OR(0),
                     double r OR(0), double sx OR(1), double sy OR(NAN), double ox OR(0),
                     double oy OR(0), double kx OR(0), double ky OR(0));

// Like cs.draw.text, in lines that wrap at a width and are aligned within it.
API Status draw_text_wrapped(const char *text, size_t text_length, double x, double y, double width,
                             TextAlign align OR("left"), double r OR(0), double sx OR(1),
                             double sy OR(NAN), double ox OR(0), double oy OR(0), double kx OR(0),
                             double ky OR(0));

// Colours the very next text that is drawn. The spans must last until then.
ENGINE void draw_use_spans(const TextSpan *spans);
