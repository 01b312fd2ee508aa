#include "systems/collision/slide.h"

#include "systems/collision/placement.h"
#include "systems/collision/swept.h"
#include "systems/tilemap/solids.h"

enum {
    TURN_LIMIT = 12,
    PUSH_LIMIT = 8,
    // A way out is looked for at this many distances, up to twice the collider's size.
    ESCAPE_STEPS = 16,
};

// The first solid on a path.
typedef struct Cast {
    const Slide *slide;
    Path path;
    Hit hit;
    Obstacle obstacle;
    // A copy, if the obstacle is a piece of a map.
    Shape shape;
    ShapeCorner corners[SOLID_POINT_LIMIT];
} Cast;

typedef struct Overlap {
    const Slide *slide;
    Gap deepest;
} Overlap;

Slide slide_begin(Slot slot, double dt) {
    return (Slide){.slot = slot, .shape = collider_at(slot)->placed, .dt = dt};
}

static bool is_solid_to(const Slide *slide, const Obstacle *other) {
    const Collider *collider = collider_at(slide->slot);
    return !other->is_sensor && !collider->sensor && other->block != slide->ignored &&
           !(other->is_one_way && slide->drops_through) &&
           !block_is_within(other->block, collider_block(slide->slot));
}

static bool try_obstacle(const Obstacle *other, void *context) {
    Cast *cast = context;
    const Slide *slide = cast->slide;
    Hit hit;
    if (!is_solid_to(slide, other) ||
        !shape_sweep(slide->shape, cast->path, other->shape, SHAPE_TOLERANCE, &hit) ||
        (cast->obstacle.block && hit.deep_distance >= cast->path.length)) {
        return true;
    }
    // Bodies that lie on it are lifted by the next step.
    if (collider_at(other->collider)->is_dynamic && is_from_above(cpvneg(hit.normal))) {
        return true;
    }
    if (other->is_one_way || collider_at(slide->slot)->one_way) {
        bool lands = is_from_above(other->is_one_way ? hit.normal : cpvneg(hit.normal));
        if (!lands || shape_gap(&slide->shape, other->shape).distance < -2 * SHAPE_TOLERANCE) {
            return true;
        }
    }
    cast->path.length = hit.deep_distance;
    cast->hit = hit;
    cast->obstacle = *other;
    if (!other->collider) {
        memcpy(cast->corners, other->shape->corners, other->shape->count * sizeof(ShapeCorner));
        cast->shape = *other->shape;
        cast->shape.corners = cast->corners;
        cast->obstacle.shape = &cast->shape;
    }
    return true;
}

static bool cast_along(const Slide *slide, Path path, Cast *cast) {
    cast->slide = slide;
    cast->path = path;
    cast->obstacle.block = 0;
    if (!collider_at(slide->slot)->sensor) {
        Search search = search_by(slide->slot, try_obstacle, cast);
        obstacles_visit_along(shape_bounds(&slide->shape), &cast->path, &search);
    }
    return cast->obstacle.block != 0;
}

static void advance(Slide *slide, Path path, double speed) {
    if (path.length > 0) {
        slide->has_failed |= !swept_cross(slide->slot, &slide->shape, path, speed);
        slide->shape.origin = cpvadd(slide->shape.origin, cpvmult(path.direction, path.length));
    }
}

static bool is_floor(const Slide *slide, cpVect normal) {
    double max_slope = collider_at(slide->slot)->max_slope;
    return max_slope > 0 && -normal.y >= cos(max_slope) - 1e-9;
}

static void bump(Slide *slide, const Cast *cast, cpVect motion) {
    cpVect normal = cast->hit.normal;
    if (is_floor(slide, normal)) {
        slide->floor = cast->obstacle.block;
    } else if (is_floor(slide, cpvneg(normal))) {
        slide->has_met_ceiling = true;
    } else {
        slide->has_met_wall = true;
    }
    double speed = cpfmax(-cpvdot(motion, normal), 0) / slide->dt;
    slide->has_failed |= !swept_bump(slide->slot, &slide->shape, &cast->obstacle, normal, speed);
}

// What is left of a motion after it meets a surface.
static cpVect deflect(const Slide *slide, cpVect rest, cpVect normal, cpVect motion) {
    if (slide->walks && is_floor(slide, normal)) {
        return cpv(rest.x, -rest.x * normal.x / normal.y);
    }
    cpVect along = cpvperp(normal);
    cpVect slid = cpvmult(along, cpvdot(rest, along));
    bool climbs = slide->walks && normal.y < 0 && slid.y < 0 && motion.y >= 0;
    return climbs ? cpvmult(along, cpfmax(rest.y, 0) * along.y) : slid;
}

void slide_along(Slide *slide, cpVect motion) {
    double speed = cpvlength(motion) / slide->dt;
    cpVect rest = motion;
    cpVect last_normal = cpvzero;
    for (int turn = 0; turn < TURN_LIMIT; turn++) {
        Path path = path_of(rest);
        Cast cast;
        if (path.length == 0 || !cast_along(slide, path, &cast)) {
            cpVect end = cpvadd(slide->shape.origin, rest);
            advance(slide, path, speed);
            slide->shape.origin = end;
            return;
        }
        double distance = cpfmin(cast.hit.distance, path.length);
        advance(slide, (Path){path.direction, distance}, speed);
        bump(slide, &cast, motion);
        cpVect normal = cast.hit.normal;
        rest = deflect(slide, cpvmult(path.direction, path.length - distance), normal, motion);
        bool is_wedged = distance < SHAPE_TOLERANCE && cpvdot(rest, last_normal) < -1e-9;
        bool is_walking = slide->walks && is_floor(slide, normal);
        if (is_wedged || (is_walking ? rest.x * motion.x : cpvdot(rest, motion)) <= 0) {
            return;
        }
        last_normal = normal;
    }
}

void slide_settle(Slide *slide, double reach) {
    Path down = {cpv(0, 1), reach + 100 * SHAPE_TOLERANCE};
    Cast cast;
    if (cast_along(slide, down, &cast) && is_floor(slide, cast.hit.normal)) {
        advance(slide, (Path){down.direction, cast.hit.distance}, 0);
        bump(slide, &cast, cpvzero);
    }
}

// A one-way platform pushes up only what it has just risen into.
static bool has_risen_into(const Obstacle *platform, Gap gap) {
    const Collider *collider = collider_at(platform->collider);
    return collider->moved_step + 1 >= placement_step && is_from_above(gap.normal) &&
           -gap.distance <= collider->rise * 1.001;
}

// Bodies sink a little into what they rest on, and get out by themselves.
static bool note_overlap(const Obstacle *other, void *context) {
    Overlap *overlap = context;
    if (is_solid_to(overlap->slide, other) && !collider_at(other->collider)->is_dynamic) {
        Gap gap = shape_gap(&overlap->slide->shape, other->shape);
        if (gap.distance < overlap->deepest.distance &&
            (!other->is_one_way || has_risen_into(other, gap))) {
            overlap->deepest = gap;
        }
    }
    return true;
}

static bool is_inside(const Slide *slide, Gap *deepest) {
    Overlap overlap = {slide, {-SHAPE_TOLERANCE / 2, cpvzero}};
    Search search = search_by(slide->slot, note_overlap, &overlap);
    obstacles_visit(shape_bounds(&slide->shape), &search);
    *deepest = overlap.deepest;
    return deepest->distance < -SHAPE_TOLERANCE / 2;
}

// The nearest free place straight up, down or to a side. False if there is none close by.
static bool find_way_out(Slide slide, cpVect *place) {
    static const cpVect ways[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    cpVect start = slide.shape.origin;
    Box bounds = shape_bounds(&slide.shape);
    double size = cpfmax(bounds.right - bounds.left, bounds.bottom - bounds.top);
    for (size_t i = 0; i < ESCAPE_STEPS * COUNT_OF(ways); i++) {
        size_t step = i / COUNT_OF(ways) + 1;
        Path back = {cpvneg(ways[i % COUNT_OF(ways)]), 2 * size * (double)step / ESCAPE_STEPS};
        Gap gap;
        Cast cast;
        slide.shape.origin = cpvsub(start, cpvmult(back.direction, back.length));
        if (!is_inside(&slide, &gap)) {
            double distance = cast_along(&slide, back, &cast) ? cast.hit.distance : 0;
            *place = cpvadd(slide.shape.origin, cpvmult(back.direction, distance));
            return true;
        }
    }
    return false;
}

void slide_get_free(Slide *slide) {
    const Collider *collider = collider_at(slide->slot);
    Slide pushed = *slide;
    Gap gap;
    int pushes = 0;
    while (pushes < PUSH_LIMIT && !collider->one_way && is_inside(&pushed, &gap)) {
        pushed.shape.origin = cpvsub(pushed.shape.origin, cpvmult(gap.normal, gap.distance));
        pushes++;
    }
    // Solids may push it into each other, as the tiles of a thick wall do.
    cpVect start = slide->shape.origin;
    cpVect place;
    if (pushes > 1 && find_way_out(*slide, &place) &&
        (pushes == PUSH_LIMIT || cpvdistsq(place, start) < cpvdistsq(pushed.shape.origin, start))) {
        slide->shape.origin = place;
    } else if (pushes < PUSH_LIMIT) {
        slide->shape.origin = pushed.shape.origin;
    }
}
