// How quads are painted, and on what. Changing either ends a draw call.
#pragma once

#include "base/maths.h"
#include "gfx/program.h"

ENGINE typedef enum BlendMode {
    BLEND_MODE_ALPHA,
    BLEND_MODE_ADD,
    BLEND_MODE_SUBTRACT,
    BLEND_MODE_MULTIPLY,
    BLEND_MODE_SCREEN,
    BLEND_MODE_REPLACE,
    BLEND_MODE_LIGHTEN,
    BLEND_MODE_DARKEN,
} BlendMode;

// For a CHOICE property.
extern const char *const blend_mode_names[];

ENGINE typedef enum StencilAction {
    STENCIL_ACTION_REPLACE,
    STENCIL_ACTION_INCREMENT,
    STENCIL_ACTION_DECREMENT,
    STENCIL_ACTION_INCREMENTWRAP,
    STENCIL_ACTION_DECREMENTWRAP,
    STENCIL_ACTION_INVERT,
} StencilAction;

// How a pixel's stencil value must compare with the given one.
ENGINE typedef enum Comparison {
    COMPARISON_ALWAYS,
    COMPARISON_NEVER,
    COMPARISON_EQUAL,
    COMPARISON_NOTEQUAL,
    COMPARISON_LESS,
    COMPARISON_LEQUAL,
    COMPARISON_GREATER,
    COMPARISON_GEQUAL,
} Comparison;

// A zeroed one is the default. Compared as bytes, so it has no padding.
typedef struct Paint {
    // A script's shader, or NULL.
    const Program *program;
    // Left, top, right and bottom, in the surface's units.
    float scissor[4];
    bool has_scissor;
    uint8_t blend;
    uint8_t stencil_test;
    uint8_t stencil_reference;
    // Quads then change the stencil, and no colour.
    bool writes_stencil;
    uint8_t stencil_action;
    uint8_t stencil_value;
    // The quads are QUAD_VERTEX, three to a triangle.
    bool is_triangles;
} Paint;

// A rectangle of the window or of a texture.
typedef struct Surface {
    // NULL for the window.
    Texture *texture;
    // In OpenGL's pixels.
    int x, y, pixel_width, pixel_height;
    // In the units that scripts draw with.
    double width, height;
    // The top is OpenGL's first row, as in an image. In the window it is the last.
    bool is_top_first;
} Surface;

// Makes a whole texture transparent.
void paint_erase(Texture *texture);

// Sets OpenGL's state.
void paint_apply(const Paint *paint, const Surface *surface);
