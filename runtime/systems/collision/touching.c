#include "systems/collision/touching.h"

#include "base/hash.h"
#include "systems/collision/grid.h"
#include "systems/collision/notices.h"
#include "systems/collision/placement.h"
#include "systems/tilemap/solids.h"

typedef struct Finder {
    Slot slot;
    const Dynamics *dynamics;
    double dt;
    bool has_failed;
} Finder;

// By collider.
static ARRAY(bool) was_active;
// A hash of the solid maps' revisions.
static uint64_t known_maps;

bool touching_reserve(Slot slot) {
    if (!ARRAY_RESERVE(was_active, (size_t)slot + 1)) {
        return false;
    }
    was_active.items[slot] = block_is_active(collider_block(slot));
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
        if (pair->colliders[0] && !pair->is_dropped && !block_is_active(pair->blocks[1].block)) {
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
        bool now = block_is_active(blocks[slot]);
        if (UNLIKELY(blocks[slot] && now != was_active.items[slot])) {
            was_active.items[slot] = now;
            pairs_drop_all_but(slot, 0);
            placement_stir(slot);
        }
    }
    review_maps();
    notices_sort_from(queued);
    return pair_queue.count > queued;
}

// Solids touch when they are flush, but a sensor must be entered.
static bool is_touch(const Collider *collider, const Obstacle *other, Gap gap) {
    if (collider->sensor || other->is_sensor) {
        return gap.distance < -SHAPE_TOLERANCE;
    }
    if (collider->one_way || other->is_one_way) {
        return is_on_top(collider->one_way, other->is_one_way, gap.normal) &&
               fabs(gap.distance) <= SHAPE_TOLERANCE;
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
    return collider_at(slot)->is_stirred && block_is_awake(collider_block(slot));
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
            collider->found_step != placement_step && block_is_active(collider_block(slot));
        if (collider->is_stirred) {
            stirred->items[kept++] = slot;
        }
    }
    stirred->count = kept;
    return !finder.has_failed;
}
