// Where an image lands when it is scaled, turned and moved. This is the inner loop of drawing, so
// it works on four floats at a time and leaves the turning to the GPU where it can.
#pragma once

#include "gfx/quad.h"

#include <string.h>

// The compiler's own vectors: SSE2 on x86-64, NEON on Arm.
typedef float Float4 __attribute__((vector_size(16)));
typedef int32_t Int4 __attribute__((vector_size(16)));
typedef int64_t Long2 __attribute__((vector_size(16)));

#define SHUFFLE(vector, ...) __builtin_shufflevector(vector, vector, __VA_ARGS__)

// A Quad's corners and angle.
typedef struct Outline {
    // The first corner, twice over, and the other two.
    Float4 first, others;
    float angle;
    // In each lane, no less than any corner's distance from the first along that lane's axis.
    Float4 reach;
} Outline;

static inline Float4 float4_absolute(Float4 vector) {
    return (Float4)((Int4)vector & INT32_MAX);
}

static inline Float4 float4_repeat(Point point) {
    Float4 pair = {(float)point.x, (float)point.y};
    return SHUFFLE(pair, 0, 1, 0, 1);
}

// The sum of a vector's halves, twice over.
static inline Float4 float4_fold(Float4 vector) {
    return vector + SHUFFLE(vector, 2, 3, 0, 1);
}

// `box` is a left, top, width and height. `only_moves` is affine_only_moves(outer).
static inline Outline outline_of(const Affine *outer, bool only_moves, Point place, double rotation,
                                 Point scale, Float4 box) {
    box *= float4_repeat(scale);
    float angle = (float)wrap_angle(rotation);
    if (only_moves && angle != 0) {
        Float4 reach = float4_fold(float4_absolute(box));
        return (Outline){float4_repeat((Point){outer->x + place.x, outer->y + place.y}), box, angle,
                         reach + SHUFFLE(reach, 1, 0, 1, 0)};
    }
    Float4 axes = {(float)outer->a, (float)outer->b, (float)outer->c, (float)outer->d};
    if (angle != 0) {
        axes =
            axes * cosf(angle) + SHUFFLE(axes, 2, 3, 0, 1) * (Float4){1, 1, -1, -1} * sinf(angle);
    }
    Float4 first = float4_repeat(affine_apply(outer, place.x, place.y)) +
                   float4_fold(axes * SHUFFLE(box, 0, 0, 1, 1));
    Float4 edges = axes * SHUFFLE(box, 2, 2, 3, 3);
    return (Outline){first, first + edges, 0, float4_fold(float4_absolute(edges))};
}

static inline Float4 outline_limits(Box bounds) {
    return (Float4){(float)bounds.left, (float)bounds.top, (float)-bounds.right,
                    (float)-bounds.bottom};
}

// False only if the outline is surely outside the limits, or is NaN.
static inline bool outline_may_show(const Outline *outline, Float4 limits) {
    Long2 passes = (Long2)(outline->first * (Float4){1, 1, -1, -1} + outline->reach > limits);
    return (passes[0] & passes[1]) == -1;
}

static inline void quad_set_outline(Quad *quad, const Outline *outline) {
    memcpy(&quad->corners[0], &outline->first, sizeof(Corner));
    memcpy(&quad->corners[1], &outline->others, 2 * sizeof(Corner));
    quad->angle = outline->angle;
}
