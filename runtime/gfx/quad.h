// The one thing that the GPU draws, as assets/shaders/quad.vert reads it.
#pragma once

#include "base/maths.h"

typedef enum QuadKind {
    QUAD_TEXTURED,
    // The texels are stored turned a quarter clockwise.
    QUAD_TURNED_TEXTURE,
    // One vertex of a mesh: the corners are its place and its texel, and the texels are its limits.
    QUAD_VERTEX,
    QUAD_SOLID,
    // Any four corners. The texels are the bottom right one; then, for soft top and bottom edges,
    // half the height in pixels of the quad and of the line in it.
    QUAD_STRIP,
    // A box with round corners, or its rim. The texels are half its width and height, the radius
    // and the rim's thickness.
    QUAD_ROUND,
    // The same with soft edges, for which the GPU makes it a pixel larger.
    QUAD_SOFT_ROUND,
} QuadKind;

typedef struct Corner {
    float x, y;
} Corner;

// A rectangle of a texture, in texels.
typedef struct Texels {
    float left, top, right, bottom;
} Texels;

// Red, green, blue and alpha bytes, not premultiplied.
typedef struct Tint {
    uint8_t r, g, b, a;
} Tint;

typedef struct Quad {
    // With no angle, three corners of a parallelogram: top left, top right and bottom left.
    // With one, a point, then the top left and the size of a box that the GPU turns about it.
    Corner corners[3];
    // From -pi to pi.
    float angle;
    Texels texels;
    Tint tint;
    uint8_t sampler;
    uint8_t kind;
} Quad;

// Puts the quad where a transform takes a box.
static inline void quad_place(Quad *quad, const Affine *m, Box box) {
    Point top_left = affine_apply(m, box.left, box.top);
    Point top_right = affine_apply(m, box.right, box.top);
    Point bottom_left = affine_apply(m, box.left, box.bottom);
    quad->corners[0] = (Corner){(float)top_left.x, (float)top_left.y};
    quad->corners[1] = (Corner){(float)top_right.x, (float)top_right.y};
    quad->corners[2] = (Corner){(float)bottom_left.x, (float)bottom_left.y};
    quad->angle = 0;
}

static inline uint8_t tint_channel(double value) {
    return (uint8_t)(clamp(value, 0, 1) * 255 + 0.5);
}

static inline Tint tint_from(double r, double g, double b, double a) {
    return (Tint){tint_channel(r), tint_channel(g), tint_channel(b), tint_channel(a)};
}
