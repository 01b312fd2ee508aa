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

// Touches nothing, and adds nothing to a box that it is joined to.
#define NO_BOX ((Box){INFINITY, INFINITY, -INFINITY, -INFINITY})

// NaN becomes `low`.
static inline double clamp(double value, double low, double high) {
    double above_low = value > low ? value : low;
    return above_low < high ? above_low : high;
}

static inline bool point_equals(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline Box box_move(Box box, double dx, double dy) {
    return (Box){box.left + dx, box.top + dy, box.right + dx, box.bottom + dy};
}

// Without branches, which a search could not predict.
static inline bool boxes_touch(Box a, Box b) {
    return (a.left <= b.right) & (b.left <= a.right) & (a.top <= b.bottom) & (b.top <= a.bottom);
}

static inline Box boxes_join(Box a, Box b) {
    return (Box){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                 a.right > b.right ? a.right : b.right, a.bottom > b.bottom ? a.bottom : b.bottom};
}

static inline Box box_around(const Point *points, uint32_t count) {
    Box box = NO_BOX;
    for (const Point *point = points; point < points + count; point++) {
        box = boxes_join(box, (Box){point->x, point->y, point->x, point->y});
    }
    return box;
}

static inline Affine affine_move(double x, double y) {
    return (Affine){.a = 1, .d = 1, .x = x, .y = y};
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

// How many times larger it makes areas. Negative if it mirrors them.
static inline double affine_determinant(const Affine *m) {
    return m->a * m->d - m->b * m->c;
}

// How many times longer it makes things, on average.
static inline double affine_scale(const Affine *m) {
    return sqrt(fabs(affine_determinant(m)));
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

// Moves by x and y first, then `outer`.
static inline Affine affine_after_move(const Affine *outer, double x, double y) {
    Point origin = affine_apply(outer, x, y);
    return (Affine){outer->a, outer->b, outer->c, outer->d, origin.x, origin.y};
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

// The point that `m` takes to x, y.
Point affine_undo(const Affine *m, double x, double y);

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
