// Points, boxes and 2D affine transforms.
#pragma once

#include "base/api.h"

#include <math.h>

#define TAU 6.283185307179586

typedef struct Point {
    double x, y;
} Point;

ENGINE typedef struct Box { double left, top, right, bottom; } Box;

// The x axis (a, b), the y axis (c, d) and the origin (x, y).
ENGINE typedef struct Affine { double a, b, c, d, x, y; } Affine;

#define AFFINE_IDENTITY ((Affine){.a = 1, .d = 1})

// NaN becomes `low`.
static inline double clamp(double value, double low, double high) {
    double above_low = value > low ? value : low;
    return above_low < high ? above_low : high;
}

static inline Box box_move(Box box, double dx, double dy) {
    return (Box){box.left + dx, box.top + dy, box.right + dx, box.bottom + dy};
}

static inline Point affine_apply(const Affine *m, double x, double y) {
    return (Point){m->a * x + m->c * y + m->x, m->b * x + m->d * y + m->y};
}

static inline bool affine_only_moves(const Affine *m) {
    return m->a == 1 && m->b == 0 && m->c == 0 && m->d == 1;
}

static inline bool affine_equals(const Affine *m, const Affine *n) {
    return m->a == n->a && m->b == n->b && m->c == n->c && m->d == n->d && m->x == n->x &&
           m->y == n->y;
}

// How many times longer it makes things, on average.
static inline double affine_scale(const Affine *m) {
    return sqrt(fabs(m->a * m->d - m->b * m->c));
}

// `inner` first, then `outer`.
static inline Affine affine_multiply(const Affine *outer, const Affine *inner) {
    Point origin = affine_apply(outer, inner->x, inner->y);
    return (Affine){
        .a = outer->a * inner->a + outer->c * inner->b,
        .b = outer->b * inner->a + outer->d * inner->b,
        .c = outer->a * inner->c + outer->c * inner->d,
        .d = outer->b * inner->c + outer->d * inner->d,
        .x = origin.x,
        .y = origin.y,
    };
}

// Scales, then rotates, then moves.
static inline Affine affine_from(double x, double y, double rotation, double scale_x,
                                 double scale_y) {
    double sine = rotation == 0 ? 0 : sin(rotation);
    double cosine = rotation == 0 ? 1 : cos(rotation);
    return (Affine){cosine * scale_x, sine * scale_x, -sine * scale_y, cosine * scale_y, x, y};
}

// Not finite if `m` flattens the plane.
Affine affine_invert(const Affine *m);

// The smallest box around the transformed box.
Box affine_bounds(const Affine *m, Box box);

// Adding and removing 1.5 * 2^52 rounds a smaller number without a call.
static inline double round_to_whole(double value) {
    return (value + 0x1.8p52) - 0x1.8p52;
}

// The same direction as an angle from -pi to pi.
static inline double wrap_angle(double angle) {
    return angle - round_to_whole(angle * (1 / TAU)) * TAU;
}
