// Colliders and the solid tiles of maps, found in one way.
#pragma once

#include "systems/collision/record.h"

// Valid during its visit.
typedef struct Obstacle {
    const Shape *shape;
    Block block;
    // 0 for a piece of a map.
    Slot collider;
    bool is_sensor, is_one_way;
    // The SolidSides that are seams between tiles.
    uint8_t covered_sides;
} Obstacle;

typedef struct Search {
    Groups hits;
    // A collider that they must hit in turn, or 0. It and the rest of its body are passed over.
    Slot seeker;
    // Returning false passes over the rest of a map.
    bool (*visit)(const Obstacle *obstacle, void *context);
    void *context;
    // Colliders in the group "map" are still visited.
    bool skips_maps;
} Search;

// Has both search in the next step, however little they move.
static inline void unsteady_both(Slot collider, const Obstacle *other) {
    collider_at(collider)->drift = INFINITY;
    collider_at(other->collider ? other->collider : collider)->drift = INFINITY;
}

static inline Obstacle obstacle_of(Slot slot) {
    const Collider *collider = collider_at(slot);
    return (Obstacle){&collider->placed, collider_block(slot), slot,
                      collider->sensor,  collider->one_way,    0};
}

static inline Search search_by(Slot seeker, bool (*visit)(const Obstacle *, void *),
                               void *context) {
    return (Search){collider_at(seeker)->hit_bits, seeker, visit, context, false};
}

// Whether a one-way obstacle stops what it would push along this normal.
static inline bool is_from_above(cpVect normal) {
    return normal.y < -0.5;
}

// Whether either of two things is one-way, with the other on it. The normal points to the first.
static inline bool is_on_top(bool is_first_one_way, bool is_second_one_way, cpVect normal) {
    return (is_second_one_way && is_from_above(normal)) ||
           (is_first_one_way && is_from_above(cpvneg(normal)));
}

// Between these two calls no map may change, and visits need not ask where each one is.
void obstacles_hold_maps(void);
void obstacles_release_maps(void);

// Visits those on active blocks whose bounds touch the box.
void obstacles_visit(Box box, const Search *search);

// Visits those near a box's path, nearer ones first and some twice. Visits may shorten the path.
void obstacles_visit_along(Box box, const Path *path, const Search *search);
