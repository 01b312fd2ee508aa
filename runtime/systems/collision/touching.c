#include "systems/collision/touching.h"

#include "base/hash.h"
#include "systems/collision/grid.h"
#include "systems/collision/placement.h"
#include "systems/tilemap/solids.h"

#include <stdlib.h>

typedef struct Finder {
    Slot slot;
    const Dynamics *dynamics;
    double dt;
    bool has_failed;
} Finder;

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

// By collider: BLOCK_FLAG_ACTIVE as it last was.
static ARRAY(uint8_t) activity;
// A hash of the solid maps' revisions.
static uint64_t known_maps;
static ARRAY(Crossing) crossings;

bool touching_reserve(Slot slot) {
    if (!ARRAY_RESERVE(activity, (size_t)slot + 1)) {
        return false;
    }
    activity.items[slot] = block_node(collider_block(slot))->flags & BLOCK_FLAG_ACTIVE;
    return true;
}

static bool hash_map(const SolidMap *map, void *context) {
    uint64_t *hash = context;
    *hash = hash_mix(*hash, map->revision);
    return true;
}

static void review_maps(void) {
    uint64_t maps = 0;
    solids_visit_maps(hash_map, &maps);
    if (maps == known_maps) {
        return;
    }
    known_maps = maps;
    for (Slot slot = 1; slot < pair_pool.end; slot++) {
        const Pair *pair = pair_at(slot);
        if (pair->colliders[0] && !pair->is_dropped && !is_block_active(pair->blocks[1].block)) {
            pair_drop(slot);
        }
    }
    for (Slot slot = 1; slot < collider_kind.pool.end; slot++) {
        if (collider_at(slot)->hit_bits & GROUP_MAP) {
            placement_stir(slot);
        }
    }
}

bool touching_review(void) {
    uint32_t queued = pair_queue.count;
    const Block *blocks = collider_kind.blocks_by_slot.items;
    for (Slot slot = 1, end = collider_kind.pool.end; slot < end; slot++) {
        uint8_t now = block_node(blocks[slot])->flags & BLOCK_FLAG_ACTIVE;
        if (UNLIKELY(blocks[slot] && now != activity.items[slot])) {
            activity.items[slot] = now;
            pairs_drop_all_but(slot, 0);
            placement_stir(slot);
        }
    }
    review_maps();
    return pair_queue.count > queued;
}

// Solids touch when they are flush, but a sensor must be entered.
static bool is_touch(const Collider *collider, const Obstacle *other, Gap gap) {
    if (collider->sensor || other->is_sensor) {
        return gap.distance < -SHAPE_TOLERANCE;
    }
    if (collider->one_way || other->is_one_way) {
        bool is_on_top = (other->is_one_way && is_from_above(gap.normal)) ||
                         (collider->one_way && is_from_above(cpvneg(gap.normal)));
        return is_on_top && fabs(gap.distance) <= SHAPE_TOLERANCE;
    }
    return gap.distance <= SHAPE_TOLERANCE;
}

static bool meet(const Obstacle *other, void *context) {
    Finder *finder = context;
    const Collider *collider = collider_at(finder->slot);
    // A map gets the pool's spare record, which is all zeros.
    const Collider *partner = collider_at(other->collider);
    if (partner->found_step == placement_step || finder->has_failed) {
        return false;
    }
    if ((collider->is_dynamic || partner->is_dynamic) && !collider->sensor && !other->is_sensor) {
        finder->has_failed = !finder->dynamics->meet(finder->slot, other);
        return true;
    }
    // Events begin and end exactly, so nothing is steady near a sensor.
    unsteady_both(finder->slot, other);
    Gap gap = shape_gap(&collider->placed, other->shape);
    if (!is_touch(collider, other, gap)) {
        return true;
    }
    Slot pair = pair_get(finder->slot, other, 0);
    finder->has_failed = !pair;
    if (pair && !pair_at(pair)->is_touching) {
        cpVect point = shape_meeting_point(&collider->placed, other->shape, gap.normal);
        double closing = cpvdot(cpvsub(partner->shift, collider->shift), gap.normal);
        pair_begin(pair, finder->slot, (Touch){point, gap.normal, cpfmax(closing, 0) / finder->dt});
    }
    return false;
}

// Whether its turn comes in this step, or has come.
static bool takes_a_turn(Slot slot) {
    return collider_at(slot)->is_stirred && is_block_awake(collider_block(slot));
}

static void keep_contacts(Finder *finder) {
    for (Slot slot = collider_at(finder->slot)->first_pair; slot && !finder->has_failed;) {
        const Pair *pair = pair_at(slot);
        int side = pair_side_of(pair, finder->slot);
        Slot partner = pair->colliders[!side];
        Slot next = pair->next[side];
        bool partner_searches = takes_a_turn(partner) && !collider_at(partner)->is_steady;
        if (pair->found_step != placement_step && partner && !partner_searches) {
            finder->has_failed = !finder->dynamics->keep(slot);
        }
        slot = next;
    }
}

static void find_around(Finder *finder) {
    Collider *collider = collider_at(finder->slot);
    if (!takes_a_turn(finder->slot) || collider->found_step == placement_step) {
        return;
    }
    if (collider->is_steady) {
        keep_contacts(finder);
        return;
    }
    if (collider->is_dynamic) {
        finder->dynamics->wake(finder->slot);
    }
    if (collider->is_placed) {
        Search search = search_by(finder->slot, meet, finder);
        obstacles_visit(grid_box(finder->slot), &search);
    }
    collider->found_step = placement_step;
}

bool touching_find(const Dynamics *dynamics, double dt) {
    Slots *stirred = &placement_stirred;
    Finder finder = {.dynamics = dynamics, .dt = dt};
    obstacles_hold_maps();
    for (uint32_t i = 0; i < stirred->count && !finder.has_failed; i++) {
        finder.slot = stirred->items[i];
        find_around(&finder);
    }
    obstacles_release_maps();
    // Dropping pairs stirs sleepers, and paused colliders keep their place, for the next time.
    uint32_t kept = 0;
    for (uint32_t i = 0; i < stirred->count; i++) {
        Slot slot = stirred->items[i];
        Collider *collider = collider_at(slot);
        if (collider->is_steady) {
            collider->is_steady = false;
            collider->found_step = placement_step;
        } else if (collider->is_stirred && collider->found_step == placement_step) {
            pairs_drop_all_but(slot, placement_step);
        }
    }
    for (uint32_t i = 0; i < stirred->count; i++) {
        Slot slot = stirred->items[i];
        Collider *collider = collider_at(slot);
        collider->shift = cpvzero;
        collider->turn = 0;
        collider->is_stirred &=
            collider->found_step != placement_step && is_block_active(collider_block(slot));
        if (collider->is_stirred) {
            stirred->items[kept++] = slot;
        }
    }
    stirred->count = kept;
    return !finder.has_failed;
}

static bool begin_swept(Slot slot, const Obstacle *other, Touch touch) {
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

bool touching_bump(Slot slot, const Shape *shape, const Obstacle *other, cpVect normal,
                   double speed) {
    return pair_is_touching(slot, other) ||
           begin_swept(slot, other,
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
        is_block_within(other->block, collider_block(crosser->slot))) {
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
    return compare_blocks(a->block, b->block);
}

bool touching_cross(Slot slot, const Shape *shape, Path path, double speed) {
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
        crosser.has_failed = !begin_swept(slot, &other, crossing->touch);
    }
    return !crosser.has_failed;
}
