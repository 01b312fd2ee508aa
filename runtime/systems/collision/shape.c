#include "systems/collision/shape.h"

// Differences below this come from rounding.
#define NOISE 1e-9

enum {
    SWEEP_ROUND_LIMIT = 64
};

// The edge of one shape that is furthest from another, with no regard to their radii.
typedef struct FaceGap {
    double distance;
    uint32_t edge;
} FaceGap;

Shape shape_circle(cpVect centre, double radius) {
    static const ShapeCorner middle;
    return (Shape){centre, &middle, 1, radius};
}

uint32_t shape_close(ShapeCorner *corners, uint32_t count) {
    uint32_t kept = 0;
    cpVect first = corners[0].at;
    for (uint32_t i = 0; i < count; i++) {
        Path edge = path_of(cpvsub(i + 1 < count ? corners[i + 1].at : first, corners[i].at));
        if (edge.length > NOISE) {
            corners[kept++] = (ShapeCorner){corners[i].at, cpvrperp(edge.direction)};
        }
    }
    return kept;
}

Box shape_bounds(const Shape *shape) {
    cpVect low = shape->corners[0].at;
    cpVect high = low;
    for (uint32_t i = 1; i < shape->count; i++) {
        cpVect at = shape->corners[i].at;
        low = cpv(cpfmin(low.x, at.x), cpfmin(low.y, at.y));
        high = cpv(cpfmax(high.x, at.x), cpfmax(high.y, at.y));
    }
    Box box = bounds_widened((Box){low.x, low.y, high.x, high.y}, shape->radius);
    return box_move(box, shape->origin.x, shape->origin.y);
}

cpVect shape_middle(const Shape *shape) {
    cpVect sum = cpvzero;
    for (uint32_t i = 0; i < shape->count; i++) {
        sum = cpvadd(sum, shape->corners[i].at);
    }
    return cpvmult(sum, 1.0 / shape->count);
}

static double lowest_along(const Shape *shape, cpVect axis) {
    double lowest = cpvdot(shape->corners[0].at, axis);
    for (uint32_t i = 1; i < shape->count; i++) {
        lowest = cpfmin(lowest, cpvdot(shape->corners[i].at, axis));
    }
    return lowest;
}

static FaceGap face_gap(const Shape *owner, const Shape *other) {
    FaceGap widest = {-INFINITY, 0};
    cpVect offset = cpvsub(other->origin, owner->origin);
    for (uint32_t i = 0; owner->count > 1 && i < owner->count; i++) {
        const ShapeCorner *corner = &owner->corners[i];
        double distance = lowest_along(other, corner->normal) +
                          cpvdot(cpvsub(offset, corner->at), corner->normal);
        widest.edge = distance > widest.distance ? i : widest.edge;
        widest.distance = cpfmax(distance, widest.distance);
    }
    return widest;
}

static cpVect shorter(cpVect a, cpVect b) {
    return cpvlengthsq(a) < cpvlengthsq(b) ? a : b;
}

// The shortest way from an edge of `owner` to a corner of `other`.
static cpVect way_from_edge(const Shape *owner, uint32_t edge, const Shape *other) {
    cpVect offset = cpvsub(other->origin, owner->origin);
    cpVect from = owner->corners[edge].at;
    cpVect to = owner->corners[shape_next(owner, edge)].at;
    cpVect way = cpv(INFINITY, 0);
    for (uint32_t i = 0; i < other->count; i++) {
        cpVect at = cpvadd(other->corners[i].at, offset);
        way = shorter(cpvsub(at, cpClosetPointOnSegment(at, from, to)), way);
    }
    return way;
}

static cpVect way_from_edges(const Shape *owner, FaceGap face, const Shape *other) {
    if (other->count == 1) {
        return way_from_edge(owner, face.edge, other);
    }
    cpVect way = cpv(INFINITY, 0);
    for (uint32_t edge = 0; owner->count > 1 && edge < owner->count; edge++) {
        way = shorter(way_from_edge(owner, edge, other), way);
    }
    return way;
}

Gap shape_gap(const Shape *a, const Shape *b) {
    double radii = a->radius + b->radius;
    if (a->count == 1 && b->count == 1) {
        Path way = path_of(cpvsub(a->origin, b->origin));
        return (Gap){way.length - radii, way.length > 0 ? way.direction : cpv(0, -1)};
    }
    FaceGap of_a = face_gap(a, b);
    FaceGap of_b = face_gap(b, a);
    Gap gap = of_a.distance > of_b.distance + NOISE
                  ? (Gap){of_a.distance, cpvneg(a->corners[of_a.edge].normal)}
                  : (Gap){of_b.distance, b->corners[of_b.edge].normal};
    if (radii > 0 && gap.distance > -NOISE) {
        Path way = path_of(shorter(way_from_edges(b, of_b, a), cpvneg(way_from_edges(a, of_a, b))));
        if (way.length > gap.distance + NOISE && way.length > NOISE) {
            gap = (Gap){way.length, way.direction};
        }
    }
    gap.distance -= radii;
    return gap;
}

// Narrows a span across the axis to that of the shape's corners that are lowest along it.
static void narrow_to_front(const Shape *shape, cpVect axis, cpVect across, double span[2]) {
    double front = lowest_along(shape, axis) + 0.1;
    double low = INFINITY;
    double high = -INFINITY;
    for (uint32_t i = 0; i < shape->count; i++) {
        if (cpvdot(shape->corners[i].at, axis) <= front) {
            double place = cpvdot(cpvadd(shape->corners[i].at, shape->origin), across);
            low = cpfmin(low, place);
            high = cpfmax(high, place);
        }
    }
    span[0] = cpfmax(span[0], low);
    span[1] = cpfmin(span[1], high);
}

cpVect shape_meeting_point(const Shape *a, const Shape *b, cpVect normal) {
    cpVect across = cpvperp(normal);
    double span[2] = {-INFINITY, INFINITY};
    narrow_to_front(a, normal, across, span);
    narrow_to_front(b, cpvneg(normal), across, span);
    double surface = cpvdot(b->origin, normal) - lowest_along(b, cpvneg(normal)) + b->radius;
    return cpvadd(cpvmult(normal, surface), cpvmult(across, (span[0] + span[1]) / 2));
}

// The gap is a convex function of the distance travelled, so Newton's method never overshoots.
bool shape_sweep(Shape a, Path path, const Shape *b, double depth, Hit *hit) {
    cpVect start = a.origin;
    double travelled = 0;
    for (int round = 0; round < SWEEP_ROUND_LIMIT; round++) {
        Gap gap = shape_gap(&a, b);
        double closing = -cpvdot(path.direction, gap.normal);
        bool has_arrived = gap.distance + depth < SHAPE_TOLERANCE / 100;
        if (closing < NOISE) {
            return has_arrived && round > 0;
        }
        hit->distance = cpfmax(travelled + gap.distance / closing, 0);
        hit->deep_distance = travelled;
        hit->normal = gap.normal;
        if (has_arrived) {
            return true;
        }
        travelled += (gap.distance + depth) / closing;
        hit->deep_distance = travelled;
        if (travelled > path.length) {
            return false;
        }
        a.origin = cpvadd(start, cpvmult(path.direction, travelled));
    }
    return true;
}
