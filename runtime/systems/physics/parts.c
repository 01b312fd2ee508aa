#include "systems/physics/parts.h"

#include "systems/collision/outline.h"
#include "systems/physics/sleep.h"
#include "systems/transform/transform.h"

// A body with no solid part turns like a disc of this radius.
#define BARE_RADIUS 8.0

// Sums over parts, weighted by their areas, about the block's origin.
typedef struct Spread {
    double area, inertia;
    cpVect centre;
} Spread;

Slot body_above(Block block) {
    for (; block; block = block_node(block)->parent) {
        Slot slot = component_of(&body_kind, block);
        if (slot) {
            return slot;
        }
    }
    return 0;
}

void parts_assign(Slot collider, Slot body) {
    sleep_wake(collider_at(collider)->body, NULL);
    collider_at(collider)->body = body;
    collider_at(collider)->is_dynamic = body && body_at(body)->type == BODY_TYPE_DYNAMIC;
    pool_mark(&collider_kind.pool, collider, PROPERTY_CHANGED);
}

void parts_hand_over(Slot from, Slot to) {
    FOR_EACH_PART(part, from) {
        parts_assign(part, to);
    }
}

Slot parts_next(Slot body, Slot after) {
    Block top = body_block(body);
    Block block = after ? block_walk(top, collider_block(after)) : top;
    while (block) {
        if (block != top && component_of(&body_kind, block)) {
            block = block_walk_past(top, block);
        } else if (component_of(&collider_kind, block)) {
            return component_of(&collider_kind, block);
        } else {
            block = block_walk(top, block);
        }
    }
    return 0;
}

static void add_to_spread(const Shape *shape, cpVect origin, Spread *spread) {
    cpVect points[OUTLINE_POINT_LIMIT];
    cpVect offset = cpvsub(shape->origin, origin);
    int count = (int)shape->count;
    for (int i = 0; i < count; i++) {
        points[i] = shape->corners[i].at;
    }
    double area;
    double inertia;
    cpVect centre = offset;
    if (count > 2) {
        area = cpAreaForPoly(count, points, 0);
        centre = cpvadd(offset, cpCentroidForPoly(count, points));
        inertia = cpMomentForPoly(area, count, points, offset, 0);
    } else if (count == 2) {
        cpVect a = cpvadd(points[0], offset);
        cpVect b = cpvadd(points[1], offset);
        area = cpAreaForSegment(a, b, shape->radius);
        inertia = cpMomentForSegment(area, a, b, shape->radius);
    } else {
        area = cpAreaForCircle(0, shape->radius);
        inertia = cpMomentForCircle(area, 0, shape->radius, offset);
    }
    if (area > 0) {
        spread->area += area;
        spread->inertia += inertia;
        spread->centre = cpvadd(spread->centre, cpvmult(centre, area));
    }
}

static void add_to_radii(const Shape *shape, Build *build) {
    cpVect middle = shape_middle(shape);
    double furthest = 0;
    double thinnest = INFINITY;
    for (uint32_t i = 0; i < shape->count; i++) {
        const ShapeCorner *corner = &shape->corners[i];
        furthest = cpfmax(furthest, cpvdistsq(cpvadd(shape->origin, corner->at), build->centre));
        thinnest = cpfmin(thinnest, cpvdot(cpvsub(corner->at, middle), corner->normal));
    }
    build->corner_radius = cpfmax(build->corner_radius, sqrt(furthest));
    build->outer_radius = cpfmax(build->outer_radius, sqrt(furthest) + shape->radius);
    build->inner_radius = cpfmin(build->inner_radius, thinnest + shape->radius);
}

bool parts_measure(Slot body) {
    Slot own = component_of(&collider_kind, body_block(body));
    Build build = {.pose = own ? collider_at(own)->pose : transform_world(body_block(body)),
                   .inner_radius = INFINITY};
    cpVect origin = cpv(build.pose.x, build.pose.y);
    Spread spread = {0};
    FOR_EACH_PART(part, body) {
        if (is_part_present(part) && !collider_at(part)->sensor) {
            add_to_spread(&collider_at(part)->placed, origin, &spread);
        }
    }
    cpVect centre = cpvzero;
    double gyration = BARE_RADIUS * BARE_RADIUS / 2;
    if (spread.area > 0) {
        centre = cpv(spread.centre.x / spread.area, spread.centre.y / spread.area);
        // What rounding leaves of a symmetrical shape's offset would make it creep.
        centre = cpvlengthsq(centre) < 1e-18 ? cpvzero : centre;
        gyration = cpfmax(spread.inertia / spread.area - cpvlengthsq(centre), 1e-6);
    }
    build.centre = cpvadd(origin, centre);
    build.moment = body_at(body)->mass * gyration;
    FOR_EACH_PART(part, body) {
        if (is_part_present(part)) {
            add_to_radii(&collider_at(part)->placed, &build);
        }
    }
    body_at(body)->build = build;
    return is_in_range(origin);
}
