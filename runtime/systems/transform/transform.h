#pragma once

#include "base/maths.h"
#include "systems/world/component.h"

// Where a block is, in its parent's space. Every block has one.
KIND(transform);

typedef struct Transform {
    double x, y, rotation, scale_x, scale_y;
} Transform;

// A transform's mark.
enum {
    TRANSFORM_STILL = 0,
    // Written during this step.
    TRANSFORM_MOVED = PROPERTY_CHANGED,
    // Not written during this step, but to be drawn differently from the last frame.
    TRANSFORM_REDRAW = 2,
};

static inline Transform *transform_of(Block block) {
    return (Transform *)transform_kind.pool.records + block;
}

// From its block's space to the parent's.
static inline Affine transform_affine(const Transform *t) {
    return affine_from(t->x, t->y, t->rotation, t->scale_x, t->scale_y);
}

// From the block's space to the world's, as of now.
Affine transform_world(Block block);

// Turns the block clockwise.
API Status transform_rotate(Self self, double radians);

// Moves the block in its parent's space.
API Status transform_translate(Self self, double dx, double dy);

// Places the block in its parent's space.
API void transform_set_position(Self self, double x, double y);

// The block's place in its parent's space.
API void transform_get_position(Self self, double *x, double *y);

// The block's place in the world.
API void transform_get_world_position(Self self, double *x, double *y);

// The point of the world at a point of the block's own space.
API void transform_to_world(Self self, double x, double y, double *world_x, double *world_y);

// The point of the block's own space at a point of the world.
API Status transform_to_local(Self self, double x, double y, double *local_x, double *local_y);

// Places the block, and draws it there at once rather than on its way from its last place.
API void transform_teleport(Self self, double x, double y);
