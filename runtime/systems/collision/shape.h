// Convex shapes: how far apart two are, and how far one can travel before it meets another.
#pragma once

#include "base/maths.h"

#include <chipmunk/chipmunk.h>

// Shapes that overlap by less than this only touch.
#define SHAPE_TOLERANCE 1e-5

// No shape lies further out, so that coordinates are always finer than the tolerance.
#define SHAPE_RANGE 1e9

typedef struct ShapeCorner {
    // From the shape's origin.
    cpVect at;
    // Which way the edge to the next corner faces.
    cpVect normal;
} ShapeCorner;

// All that is within `radius` of a point, a segment or a polygon, whose corners go clockwise.
typedef struct Shape {
    cpVect origin;
    const ShapeCorner *corners;
    uint32_t count;
    double radius;
} Shape;

typedef struct Gap {
    // Negative where they overlap. Between two sharp corners it is less than the true distance.
    double distance;
    // From the second shape towards the first.
    cpVect normal;
} Gap;

typedef struct Path {
    // Of length 1.
    cpVect direction;
    double length;
} Path;

typedef struct Hit {
    // How far along the path the shapes touch, and how far they overlap by the depth asked for.
    double distance, deep_distance;
    cpVect normal;
} Hit;

static inline bool is_in_range(cpVect point) {
    return fabs(point.x) <= SHAPE_RANGE && fabs(point.y) <= SHAPE_RANGE;
}

static inline cpVect vector_at(const Affine *pose, double x, double y) {
    Point point = affine_apply(pose, x, y);
    return cpv(point.x, point.y);
}

static inline cpVect vector_turned(const Affine *pose, cpVect v) {
    return cpv(pose->a * v.x + pose->c * v.y, pose->b * v.x + pose->d * v.y);
}

static inline Path path_of(cpVect motion) {
    double length = cpvlength(motion);
    return (Path){length > 0 ? cpv(motion.x / length, motion.y / length) : cpvzero, length};
}

static inline Box bounds_widened(Box box, double by) {
    return (Box){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

// Around the box both before and after a motion.
static inline Box bounds_swept(Box box, cpVect motion) {
    return (Box){box.left + cpfmin(motion.x, 0), box.top + cpfmin(motion.y, 0),
                 box.right + cpfmax(motion.x, 0), box.bottom + cpfmax(motion.y, 0)};
}

static inline uint32_t shape_next(const Shape *shape, uint32_t corner) {
    return corner + 1 < shape->count ? corner + 1 : 0;
}

Shape shape_circle(cpVect centre, double radius);

// Fills in the normals of corners that go clockwise, and drops repeats. Returns how many are left.
uint32_t shape_close(ShapeCorner *corners, uint32_t count);

Box shape_bounds(const Shape *shape);

// A point well inside, from the origin.
cpVect shape_middle(const Shape *shape);

Gap shape_gap(const Shape *a, const Shape *b);

// The middle of where `b` meets `a`, given the normal of their gap.
cpVect shape_meeting_point(const Shape *a, const Shape *b, cpVect normal);

// Whether `a` would sink `depth` into `b` along a path. What it is leaving does not count.
bool shape_sweep(Shape a, Path path, const Shape *b, double depth, Hit *hit);
