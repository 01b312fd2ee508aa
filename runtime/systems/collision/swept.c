#include "systems/collision/swept.h"

#include "systems/collision/pairs.h"
#include "systems/collision/placement.h"

#include <stdlib.h>

typedef struct Crossing {
    double distance;
    Touch touch;
    Block block;
    Slot collider;
} Crossing;

typedef struct Crosser {
    Slot slot;
    const Shape *shape;
    Path path;
    bool has_failed;
} Crosser;

static ARRAY(Crossing) crossings;

static bool begin_contact(Slot slot, const Obstacle *other, Touch touch) {
    Slot pair = pair_get(slot, other, 0);
    if (!pair) {
        return false;
    }
    if (!pair_at(pair)->is_touching) {
        pair_begin(pair, slot, touch);
    }
    // It lasts only if the next search finds it too.
    pair_at(pair)->found_step = placement_step - 1;
    placement_stir(slot);
    return true;
}

bool swept_bump(Slot slot, const Shape *shape, const Obstacle *other, cpVect normal, double speed) {
    return pair_is_touching(slot, other) ||
           begin_contact(slot, other,
                         (Touch){shape_meeting_point(shape, other->shape, normal), normal, speed});
}

static bool note_crossing(const Obstacle *other, void *context) {
    Crosser *crosser = context;
    Hit hit;
    if (!other->is_sensor && !collider_at(crosser->slot)->sensor) {
        return false;
    }
    // A descendant comes along, so nothing crosses it.
    if (!shape_sweep(*crosser->shape, crosser->path, other->shape, 2 * SHAPE_TOLERANCE, &hit) ||
        block_is_within(other->block, collider_block(crosser->slot))) {
        return true;
    }
    if (pair_is_touching(crosser->slot, other)) {
        return false;
    }
    Shape there = *crosser->shape;
    there.origin = cpvadd(there.origin, cpvmult(crosser->path.direction, hit.distance));
    Touch touch = {shape_meeting_point(&there, other->shape, hit.normal), hit.normal, 0};
    Crossing crossing = {hit.distance, touch, other->block, other->collider};
    crosser->has_failed |= !ARRAY_PUSH(crossings, crossing);
    return true;
}

static int compare_crossings(const void *first, const void *second) {
    const Crossing *a = first;
    const Crossing *b = second;
    if (a->distance != b->distance) {
        return a->distance < b->distance ? -1 : 1;
    }
    return block_compare(a->block, b->block);
}

bool swept_cross(Slot slot, const Shape *shape, Path path, double speed) {
    Crosser crosser = {slot, shape, path, false};
    Search search = search_by(slot, note_crossing, &crosser);
    search.skips_maps = !collider_at(slot)->sensor;
    crossings.count = 0;
    obstacles_visit_along(shape_bounds(shape), &path, &search);
    if (crossings.count > 1) {
        qsort(crossings.items, crossings.count, sizeof(Crossing), compare_crossings);
    }
    for (uint32_t i = 0; i < crossings.count && !crosser.has_failed; i++) {
        Crossing *crossing = &crossings.items[i];
        Obstacle other = {.block = crossing->block, .collider = crossing->collider};
        crossing->touch.speed = -speed * cpvdot(path.direction, crossing->touch.normal);
        crosser.has_failed = !begin_contact(slot, &other, crossing->touch);
    }
    return !crosser.has_failed;
}
