#pragma once

#include "gfx/pen.h"

ENGINE typedef enum LineStyle {
    LINE_STYLE_SMOOTH,
    LINE_STYLE_ROUGH,
} LineStyle;

// Sets the colour of what is drawn next.
API Status draw_set_color(const Color *color);
// The colour of what is drawn next.
API void draw_get_color(double *r, double *g, double *b, double *a);

// Sets the width of lines and outlines.
API Status draw_set_line_width(double width);
// The width of lines and outlines.
API double draw_get_line_width(void);

// Sets the shape of lines' corners.
API Status draw_set_line_join(LineJoin join);

// Sets whether lines and round shapes have soft edges.
API Status draw_set_line_style(LineStyle style);

// Sets the side of the squares that `points` draws.
API Status draw_set_point_size(double size);

// Sets how what is drawn next is mixed with what is there.
API Status draw_set_blend_mode(BlendMode mode);
// How what is drawn next is mixed with what is there.
API BlendMode draw_get_blend_mode(void);

// Limits drawing to a rectangle of the screen or the canvas. With no arguments, lifts the limit.
API Status draw_set_scissor(double x OR(NAN), double y OR(NAN), double width OR(NAN),
                            double height OR(NAN));

// Limits drawing to what the present limit and a rectangle share.
API Status draw_intersect_scissor(double x, double y, double width, double height);

// Limits drawing to pixels whose stencil value compares so with `value`. With no arguments,
// lifts the limit.
API Status draw_set_stencil_test(Comparison comparison OR("always"), int value OR(0));

// Between these two, what is drawn changes the stencil instead.
ENGINE Status draw_begin_stencil(StencilAction action, int value, bool keeps_values);
ENGINE void draw_end_stencil(void);

// Draws with a shader, or with none.
API Status draw_set_shader(Shader *shader OR(NULL));

// Passes each frame, from the next one on, through a shader, or through none. Works at any time.
API void draw_set_screen_shader(Shader *shader OR(NULL));

// Draws on a canvas, in its own pixels, or on the screen again. Works at any time.
API Status draw_set_canvas(Image *canvas OR(NULL));

// Fills the screen or the canvas, within the scissor; with no colour, makes it transparent.
API Status draw_clear(const Color *color OR("#00000000"));
