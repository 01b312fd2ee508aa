#include "systems/physics/meeting.h"

#include "systems/collision/pairs.h"
#include "systems/physics/contacts.h"
#include "systems/physics/joint.h"
#include "systems/physics/steady.h"
#include "systems/tilemap/solids.h"

// A collider that a script moves further than this in a step was put there, and throws nothing.
#define LONGEST_PUSH 64.0

// A body that is deeper than this in a one-way platform is passing through.
#define ONE_WAY_DEPTH 1.0

typedef struct Side {
    Obstacle obstacle;
    // Where it was when the step began.
    Shape shape;
    Slot body;
    cpVect motion;
    double swing;
} Side;

static Side side_of(const Obstacle *obstacle) {
    const Collider *collider = collider_at(obstacle->collider);
    Side side = {*obstacle, *obstacle->shape, collider->body, cpvzero, 0};
    if (is_launched(side.body)) {
        const cpBody *motion = motion_at(side.body);
        side.motion = cpvmult(motion->v, motions_dt);
        side.swing = motions_swing(side.body);
        return side;
    }
    bool moved_itself = side.body && body_at(side.body)->launched_step + 1 == placement_step;
    if (!collider->is_dynamic && !moved_itself &&
        cpvlengthsq(collider->shift) <= LONGEST_PUSH * LONGEST_PUSH) {
        side.motion = collider->shift;
        side.shape.origin = cpvsub(side.shape.origin, side.motion);
    }
    return side;
}

static bool find_motion(const Side *side, MotionIndex *motion) {
    *motion = motion_of_body(side->body);
    if (!*motion && !cpveql(side->motion, cpvzero)) {
        *motion = motions_add(cpvmult(side->motion, 1 / motions_dt));
        return *motion != 0;
    }
    return true;
}

// Tiles push only through their open sides. False if this one should not push at all.
static bool avoid_seams(const Shape *part, const Obstacle *tile, Manifold *manifold) {
    cpVect middle = cpvadd(part->origin, shape_middle(part));
    bool meets_seam = false;
    bool is_inside = true;
    Gap way_out = {-INFINITY, cpvzero};
    for (uint32_t i = 0; i < 4; i++) {
        const ShapeCorner *corner = &tile->shape->corners[i];
        cpVect from_corner = cpvsub(middle, cpvadd(tile->shape->origin, corner->at));
        double distance = cpvdot(from_corner, corner->normal);
        is_inside &= distance <= 0;
        if (tile->covered_sides & solid_side_after(i)) {
            meets_seam |= cpvdot(manifold->normal, corner->normal) > 0.1;
        } else if (distance > way_out.distance) {
            way_out = (Gap){distance, corner->normal};
        }
    }
    if (meets_seam) {
        *manifold =
            (Manifold){way_out.normal, {middle, middle}, {way_out.distance - 1, INFINITY}, cpvzero};
    }
    return !meets_seam || (is_inside && way_out.distance > -INFINITY);
}

static bool is_passing_through(const Side *a, const Side *b, const Manifold *manifold,
                               const Pair *pair) {
    if (!a->obstacle.is_one_way && !b->obstacle.is_one_way) {
        return false;
    }
    bool is_leaving = cpvdot(cpvsub(a->motion, b->motion), manifold->normal) > SHAPE_TOLERANCE;
    return !is_on_top(a->obstacle.is_one_way, b->obstacle.is_one_way, manifold->normal) ||
           (!pair_is_pressing(pair) && (is_leaving || manifold_gap(manifold) < -ONE_WAY_DEPTH));
}

// Tells apart the pieces of a map that one collider touches.
static uint32_t piece_of(const Obstacle *obstacle) {
    if (obstacle->collider) {
        return 0;
    }
    const cpVect places[] = {obstacle->shape->origin, obstacle->shape->corners[1].at};
    uint64_t words[4];
    memcpy(words, places, sizeof words);
    uint64_t hash = obstacle->is_one_way;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        hash = (hash ^ hash >> 32 ^ words[i] ^ words[i] >> 32) * 0x9E3779B97F4A7C15;
    }
    return (uint32_t)(hash >> 32) | 1;
}

static void mix_materials(Slot a, Slot b, ContactPlan *plan) {
    const Body *first = body_at(a ? a : b);
    const Body *second = body_at(b ? b : a);
    plan->friction = sqrt(first->friction * second->friction);
    plan->bounce = cpfmax(first->bounce, second->bounce);
}

// How much of the gap has gone already, since a script has moved one side.
static double closed_by_script(const Side *a, const Side *b, const Manifold *manifold) {
    cpVect made = cpvsub(cpvsub(a->obstacle.shape->origin, a->shape.origin),
                         cpvsub(b->obstacle.shape->origin, b->shape.origin));
    return -cpvdot(made, manifold->normal);
}

// A collider whose `move` stopped flush with the body is not still coming.
static void halt_if_flush(Side *a, Side *b, Manifold *manifold) {
    double closed = closed_by_script(a, b, manifold);
    if (closed > 0 && fabs(manifold_gap(manifold) - closed) < 10 * SHAPE_TOLERANCE) {
        bool is_first = !cpveql(a->obstacle.shape->origin, a->shape.origin);
        Side *mover = is_first ? a : b;
        mover->motion = cpvzero;
        mover->shape = *mover->obstacle.shape;
        manifold->gaps[0] -= closed;
        manifold->gaps[1] -= closed;
    }
}

// A contact's event lasts while the gap is within the margin, so that trembling does not repeat it.
static bool keep_touch(const Side *a, const Side *b, Slot pair, const Manifold *manifold) {
    double gap = manifold_gap(manifold) - cpfmax(closed_by_script(a, b, manifold), 0);
    if (b->obstacle.collider && gap > PLACEMENT_MARGIN) {
        pair_end(pair);
    }
    return b->obstacle.collider || gap > PLACEMENT_MARGIN ||
           pair_get(a->obstacle.collider, &b->obstacle, 0);
}

static bool meet(Side *a, Side *b) {
    ContactPlan plan;
    Manifold *manifold = &plan.manifold;
    double reach = PLACEMENT_MARGIN + a->swing + b->swing;
    if (!manifold_find(&a->shape, &b->shape, cpvsub(a->motion, b->motion), reach, manifold) ||
        (b->obstacle.covered_sides && !avoid_seams(&a->shape, &b->obstacle, manifold))) {
        return true;
    }
    plan.pair = pair_get(a->obstacle.collider, &b->obstacle, piece_of(&b->obstacle));
    if (!plan.pair) {
        return false;
    }
    if (is_passing_through(a, b, manifold, pair_at(plan.pair))) {
        pair_end(plan.pair);
        pair_loosen(pair_at(plan.pair));
        return true;
    }
    halt_if_flush(a, b, manifold);
    motions_wake(a->body);
    motions_wake(b->body);
    mix_materials(a->body, b->body, &plan);
    return keep_touch(a, b, plan.pair, manifold) && find_motion(a, &plan.motions[0]) &&
           find_motion(b, &plan.motions[1]) && contacts_add(&plan) && steady_remember(&plan);
}

// Whether a contact with it depends on nothing but the shapes, so that it can be kept.
static bool is_plain(const Side *side) {
    const Obstacle *obstacle = &side->obstacle;
    return obstacle->collider && !obstacle->is_one_way &&
           (collider_at(obstacle->collider)->is_dynamic || cpveql(side->motion, cpvzero));
}

bool meeting_add(Slot collider, const Obstacle *other) {
    Obstacle own = obstacle_of(collider);
    Side sides[] = {side_of(&own), side_of(other)};
    bool is_kept_apart = joints_keep_apart(sides[0].body, sides[1].body);
    if (is_kept_apart || !is_plain(&sides[0]) || !is_plain(&sides[1])) {
        unsteady_both(collider, other);
    }
    if (is_kept_apart) {
        return true;
    }
    bool is_swapped = pair_comes_second(collider, other);
    return meet(&sides[is_swapped], &sides[!is_swapped]);
}

bool meeting_keep(Slot slot) {
    Pair *pair = pair_at(slot);
    Slot a = collider_at(pair->colliders[0])->body;
    Slot b = collider_at(pair->colliders[1])->body;
    const Manifold *manifold = joints_keep_apart(a, b) ? NULL : steady_follow(slot);
    if (!manifold) {
        // The next search drops the pair if this does not find it.
        Obstacle first = obstacle_of(pair->colliders[0]);
        Obstacle second = obstacle_of(pair->colliders[1]);
        unsteady_both(first.collider, &second);
        return first.is_sensor || second.is_sensor || meeting_add(first.collider, &second);
    }
    pair->found_step = placement_step;
    if (manifold_gap(manifold) > PLACEMENT_MARGIN) {
        pair_end(slot);
    }
    ContactPlan plan = {slot, *manifold, {motion_of_body(a), motion_of_body(b)}, 0, 0};
    mix_materials(a, b, &plan);
    return contacts_add(&plan);
}
