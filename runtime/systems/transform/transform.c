#include "systems/transform/transform.h"

#include "base/error.h"

static const Property properties[] = {
    {NUMBER(Transform, x), .doc = "Distance to the right of the parent, in pixels."},
    {NUMBER(Transform, y), .doc = "Distance below the parent, in pixels."},
    {NUMBER(Transform, rotation), .doc = "Clockwise turn, in radians."},
    {NUMBER(Transform, scale_x), .initial = {1}, .doc = "Stretch along the block's own x axis."},
    {NUMBER(Transform, scale_y), .initial = {1}, .doc = "Stretch along the block's own y axis."},
    {0},
};

Kind transform_kind = {
    .properties = properties,
    .pool = POOL_OF(Transform),
    .is_on_every_block = true,
};

Affine transform_world(Block block) {
    Affine world = AFFINE_IDENTITY;
    for (; block; block = block_node(block)->parent) {
        Affine local = transform_affine(transform_of(block));
        world = affine_multiply(&local, &world);
    }
    return world;
}

Status transform_rotate(Self self, double radians) {
    Transform *transform = transform_of(self);
    double rotation = transform->rotation + radians;
    if (!isfinite(rotation)) {
        return error_set("the rotation would be infinite");
    }
    transform->rotation = rotation;
    pool_mark(&transform_kind.pool, self, TRANSFORM_MOVED);
    return true;
}

Status transform_translate(Self self, double dx, double dy) {
    double x = transform_of(self)->x + dx;
    double y = transform_of(self)->y + dy;
    if (!isfinite(x) || !isfinite(y)) {
        return error_set("the position would be infinite");
    }
    transform_set_position(self, x, y);
    return true;
}

void transform_set_position(Self self, double x, double y) {
    transform_of(self)->x = x;
    transform_of(self)->y = y;
    pool_mark(&transform_kind.pool, self, TRANSFORM_MOVED);
}

void transform_get_position(Self self, double *x, double *y) {
    *x = transform_of(self)->x;
    *y = transform_of(self)->y;
}

void transform_get_world_position(Self self, double *x, double *y) {
    Affine parent = transform_world(block_node(self)->parent);
    Point position = affine_apply(&parent, transform_of(self)->x, transform_of(self)->y);
    *x = position.x;
    *y = position.y;
}

void transform_to_world(Self self, double x, double y, double *world_x, double *world_y) {
    Affine world = transform_world(self);
    Point point = affine_apply(&world, x, y);
    *world_x = point.x;
    *world_y = point.y;
}

Status transform_to_local(Self self, double x, double y, double *local_x, double *local_y) {
    Affine world = transform_world(self);
    if (affine_determinant(&world) == 0) {
        return error_set("the block is scaled to nothing");
    }
    Point point = affine_undo(&world, x, y);
    *local_x = point.x;
    *local_y = point.y;
    return true;
}

void transform_teleport(Self self, double x, double y) {
    transform_set_position(self, x, y);
    block_node(self)->flags |= BLOCK_FLAG_SNAPPED;
    block_any_snapped = true;
}
