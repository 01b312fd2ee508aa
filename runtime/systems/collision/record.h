// A collider's record, for the files that work on it.
#pragma once

#include "systems/collision/groups.h"
#include "systems/collision/shape.h"
#include "systems/world/component.h"

// Gives its block a shape that stops, touches or senses others.
KIND(collider);

typedef enum ColliderShape {
    COLLIDER_SHAPE_BOX,
    COLLIDER_SHAPE_CIRCLE,
    COLLIDER_SHAPE_CAPSULE,
    COLLIDER_SHAPE_POLYGON,
} ColliderShape;

// What every step reads comes first.
typedef struct Collider {
    // As of the last placement_sync: the block's pose, and the shape in the world.
    Affine pose;
    Shape placed;
    // Around the shape, from its origin.
    Box extent;
    // How far it has moved since its contacts were last found.
    cpVect shift;
    float turn;
    // The most that any of it has moved since it last searched. Infinity makes it search again.
    float drift;
    Groups group_bit, hit_bits;
    double offset_x, offset_y;
    Slot first_pair;
    // The body of its block or the nearest ancestor.
    Slot body;
    // When its contacts were last found, and when it last moved.
    uint32_t found_step, moved_step;
    // How far up that move took it.
    float rise;
    // Its `on_add` has run. Before that, a save's `migrate` may make a query.
    bool is_added;
    // False while it has no area, or is out of range.
    bool is_placed;
    // Its contacts need finding again.
    bool is_stirred;
    // It keeps its contacts in this step, rather than search.
    bool is_steady;
    // Its body is one that contacts push.
    bool is_dynamic;
    bool sensor, one_way;
    bool on_floor, on_wall, on_ceiling;
    bool may_have_riders, is_travelling;
    uint8_t shape;

    ShapeCorner *corners;
    double width, height, radius, max_slope;
    List *points, *group, *hits;
    BlockRef floor;
} Collider;

static inline Collider *collider_at(Slot slot) {
    return (Collider *)collider_kind.pool.records + slot;
}

static inline Block collider_block(Slot slot) {
    return collider_kind.blocks_by_slot.items[slot];
}

static inline Box collider_bounds(const Collider *collider) {
    return box_move(collider->extent, collider->placed.origin.x, collider->placed.origin.y);
}
