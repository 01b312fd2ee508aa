#include "systems/physics/manifold.h"

// Resting shapes sink into each other by less than this, so at a seam in a floor they meet the next
// piece's corner by less than this too.
#define GRAZE 0.5

// A motion that ends flush with a surface must still find it.
#define OVERRUN 0.01

// Normals that agree this well belong to a face.
#define PARALLEL 0.9999

typedef struct Face {
    cpVect from, to, normal;
    double radius;
    // How well it faces the way asked for.
    double alignment;
} Face;

static Face face_towards(const Shape *shape, cpVect way) {
    uint32_t best = 0;
    double alignment = -INFINITY;
    for (uint32_t i = 0; i < shape->count; i++) {
        double candidate = cpvdot(shape->corners[i].normal, way);
        best = candidate > alignment ? i : best;
        alignment = cpfmax(candidate, alignment);
    }
    return (Face){cpvadd(shape->origin, shape->corners[best].at),
                  cpvadd(shape->origin, shape->corners[shape_next(shape, best)].at),
                  shape->corners[best].normal, shape->radius, alignment};
}

// Cuts the incident face to the reference face's length. False if little or nothing is left.
static bool clip(const Face *reference, const Face *incident, bool is_swapped, Manifold *manifold) {
    cpVect along = cpvperp(reference->normal);
    double length = cpvdot(cpvsub(reference->to, reference->from), along);
    double low = cpvdot(cpvsub(incident->to, reference->from), along);
    double high = cpvdot(cpvsub(incident->from, reference->from), along);
    const double ends[] = {cpfmax(low, 0), cpfmin(high, length)};
    if (ends[1] - ends[0] <= cpfmin(GRAZE, cpfmin(length, high - low) / 2)) {
        return false;
    }
    double per_pixel = 1 / (high - low);
    for (int end = 0; end < 2; end++) {
        cpVect point = cpvlerp(incident->to, incident->from, (ends[end] - low) * per_pixel);
        double distance = cpvdot(cpvsub(point, reference->from), reference->normal);
        double gap = distance - reference->radius - incident->radius;
        manifold->gaps[end ^ is_swapped] = gap;
        manifold->points[end ^ is_swapped] =
            cpvsub(point, cpvmult(reference->normal, incident->radius + gap / 2));
    }
    return true;
}

static cpVect rounded_meeting_point(const Shape *a, const Shape *b, Gap gap) {
    if (a->count == 1) {
        return cpvsub(a->origin, cpvmult(gap.normal, a->radius + gap.distance / 2));
    }
    if (b->count == 1) {
        return cpvadd(b->origin, cpvmult(gap.normal, b->radius + gap.distance / 2));
    }
    return shape_meeting_point(a, b, gap.normal);
}

// Whether a round shape is only rolling past a corner, as at a seam.
static bool rolls_past(const Shape *a, const Shape *b, Gap gap, cpVect motion) {
    const Shape *sharp = a->radius > 0 ? b : a;
    Hit hit;
    return sharp->radius == 0 && fabs(cpvcross(motion, gap.normal)) > GRAZE &&
           -cpvdot(motion, gap.normal) > cpfmax(gap.distance, 0) &&
           face_towards(sharp, sharp == b ? gap.normal : cpvneg(gap.normal)).alignment < PARALLEL &&
           !shape_sweep(*a, path_of(motion), b, GRAZE, &hit);
}

static bool find_at(const Shape *a, const Shape *b, Gap gap, cpVect motion, Manifold *manifold) {
    manifold->normal = gap.normal;
    if (a->count > 1 && b->count > 1) {
        Face of_a = face_towards(a, cpvneg(gap.normal));
        Face of_b = face_towards(b, gap.normal);
        bool is_swapped = of_a.alignment > of_b.alignment;
        if (cpfmax(of_a.alignment, of_b.alignment) >= PARALLEL &&
            clip(is_swapped ? &of_a : &of_b, is_swapped ? &of_b : &of_a, is_swapped, manifold)) {
            return true;
        }
    }
    if (a->radius + b->radius == 0 || rolls_past(a, b, gap, motion)) {
        return false;
    }
    manifold->points[0] = rounded_meeting_point(a, b, gap);
    manifold->points[1] = manifold->points[0];
    manifold->gaps[0] = gap.distance;
    manifold->gaps[1] = INFINITY;
    return true;
}

static bool find_ahead(Shape a, const Shape *b, Path path, double depth, Manifold *manifold) {
    Hit hit;
    if (!shape_sweep(a, path, b, depth, &hit)) {
        return false;
    }
    manifold->advance = cpvmult(path.direction, hit.deep_distance);
    a.origin = cpvadd(a.origin, manifold->advance);
    cpVect rest = cpvmult(path.direction, path.length - hit.deep_distance);
    return find_at(&a, b, shape_gap(&a, b), rest, manifold);
}

bool manifold_find(const Shape *a, const Shape *b, cpVect motion, double reach,
                   Manifold *manifold) {
    Gap gap = shape_gap(a, b);
    manifold->advance = cpvzero;
    if (gap.distance > reach || !find_at(a, b, gap, motion, manifold)) {
        if (-cpvdot(motion, gap.normal) <= cpfmax(gap.distance - OVERRUN, 0)) {
            return false;
        }
        Path path = path_of(motion);
        path.length += OVERRUN;
        if (!find_ahead(*a, b, path, 0, manifold) &&
            !find_ahead(*a, b, path, 2 * GRAZE, manifold)) {
            return false;
        }
    }
    double closed = -cpvdot(manifold->advance, manifold->normal);
    double furthest = reach + cpfmax(-cpvdot(motion, manifold->normal), 0);
    for (int end = 0; end < 2; end++) {
        double distance = manifold->gaps[end] + closed;
        manifold->gaps[end] = distance <= furthest ? distance : INFINITY;
    }
    return manifold_gap(manifold) < INFINITY;
}
