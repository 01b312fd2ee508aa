// lua/systems/draw.lua lets the text be coloured spans.
#pragma once

#include "gfx/text/text.h"

// Sets the font of text drawn next; nil is the built-in font at 12 pixels.
API Status draw_set_font(Font *font OR(NULL));

// The font of text drawn next.
API Font *draw_get_font(void);

// Draws UTF-8 text with its top left, or else its origin, at x, y. It is turned, scaled and sheared
// about that point.
API Status draw_text(const char *text, size_t text_length, double x OR(0), double y OR(0),
                     double rotation OR(0), double scale_x OR(1), double scale_y OR(NAN),
                     double origin_x OR(0), double origin_y OR(0), double shear_x OR(0),
                     double shear_y OR(0));

// Like cs.draw.text, in lines that wrap at a width and are aligned within it.
API Status draw_text_wrapped(const char *text, size_t text_length, double x, double y, double width,
                             TextAlign align OR("left"), double rotation OR(0),
                             double scale_x OR(1), double scale_y OR(NAN), double origin_x OR(0),
                             double origin_y OR(0), double shear_x OR(0), double shear_y OR(0));

// Colours the very next text that is drawn. The spans must last until then.
ENGINE void draw_use_spans(const TextSpan *spans);
