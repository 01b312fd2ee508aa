#include "systems/physics/steady.h"

#include "systems/collision/pairs.h"
#include "systems/physics/parts.h"

// How far a collider may drift before it searches again, in pixels and as a share of its thickness.
// Two that were PLACEMENT_MARGIN apart can't meet within it.
#define DRIFT_LIMIT 0.1
#define DRIFT_SHARE 0.01
// With fewer bodies awake, searching costs too little to give up its exactness.
#define CROWD_SIZE 100

typedef struct KeptManifold {
    Manifold manifold;
    uint32_t step;
} KeptManifold;

// By pair.
static ARRAY(KeptManifold) kept;

void steady_choose(double dt) {
    bool is_crowd = motions_launched.count >= CROWD_SIZE;
    for (uint32_t i = 0; i < motions_launched.count; i++) {
        Slot slot = motions_launched.items[i];
        const Body *body = body_at(slot);
        // Gravity is left out: it pulled as far when the contacts were found.
        cpVect fall = cpvmult(motions_gravity, body->gravity_scale * dt);
        double ahead = cpvlength(cpvsub(motion_at(slot)->v, fall)) * dt + motions_swing(slot);
        double limit = cpfmin(DRIFT_LIMIT, DRIFT_SHARE * 2 * body->build.inner_radius);
        FOR_EACH_PART(part, slot) {
            Collider *collider = collider_at(part);
            collider->is_steady = is_crowd && collider->is_dynamic && !collider->sensor &&
                                  collider->found_step + 1 == placement_step &&
                                  collider->drift + ahead < limit;
            collider->drift = collider->is_steady ? collider->drift : (float)ahead;
        }
    }
}

bool steady_remember(const ContactPlan *plan) {
    if (!ARRAY_RESERVE(kept, pair_pool.end)) {
        return false;
    }
    bool is_touching_now = cpveql(plan->manifold.advance, cpvzero);
    kept.items[plan->pair] = (KeptManifold){plan->manifold, is_touching_now ? placement_step : 0};
    return true;
}

// How far a point of the collider has moved since the last step.
static cpVect motion_of_point(const Collider *collider, cpVect point) {
    cpVect arm = cpvsub(point, cpvsub(cpv(collider->pose.x, collider->pose.y), collider->shift));
    return cpvadd(collider->shift, cpvmult(cpvperp(arm), collider->turn));
}

const Manifold *steady_follow(Slot slot) {
    if (slot >= kept.capacity || kept.items[slot].step + 1 != placement_step) {
        return NULL;
    }
    const Collider *a = collider_at(pair_at(slot)->colliders[0]);
    const Collider *b = collider_at(pair_at(slot)->colliders[1]);
    if ((a->is_stirred && !a->is_steady) || (b->is_stirred && !b->is_steady)) {
        return NULL;
    }
    Manifold *manifold = &kept.items[slot].manifold;
    kept.items[slot].step = placement_step;
    for (int end = 0; end < 2; end++) {
        cpVect of_a = motion_of_point(a, manifold->points[end]);
        cpVect of_b = motion_of_point(b, manifold->points[end]);
        manifold->gaps[end] += cpvdot(cpvsub(of_a, of_b), manifold->normal);
        manifold->points[end] = cpvadd(manifold->points[end], cpvlerp(of_a, of_b, 0.5));
    }
    return manifold;
}
