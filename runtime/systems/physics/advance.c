#include "systems/physics/advance.h"

#include "systems/collision/swept.h"
#include "systems/physics/motions.h"
#include "systems/physics/parts.h"
#include "systems/transform/transform.h"

#include <stdlib.h>

typedef struct Stride {
    Slot body;
    cpVect motion;
    double turn;
} Stride;

typedef struct Probe {
    Shape middle;
    Path path;
} Probe;

// Of bodies with no moving body above them, and of the others.
static ARRAY(Stride) strides, nested_strides;

static bool try_wall(const Obstacle *other, void *context) {
    Probe *probe = context;
    Hit hit;
    const Collider *collider = collider_at(other->collider);
    if (!other->is_sensor && !collider->is_dynamic && !is_launched(collider->body) &&
        shape_sweep(probe->middle, probe->path, other->shape, 0, &hit) && hit.distance > 0 &&
        (!other->is_one_way || is_from_above(hit.normal))) {
        probe->path.length = hit.distance;
    }
    return true;
}

// Contacts were found for the course that it had, and assume that it hardly turns. Whatever they
// missed, the middle of each part stays out of what stands still.
static double room_ahead(Slot slot, Path path) {
    double thickness = body_at(slot)->build.inner_radius;
    double room = path.length;
    FOR_EACH_PART(part, slot) {
        const Collider *collider = collider_at(part);
        if (is_part_present(part) && !collider->sensor && !collider->one_way) {
            cpVect middle = cpvadd(collider->placed.origin, shape_middle(&collider->placed));
            Probe probe = {shape_circle(middle, 0), {path.direction, path.length + thickness / 2}};
            Search search = search_by(part, try_wall, &probe);
            obstacles_visit_along(shape_bounds(&probe.middle), &probe.path, &search);
            room = clamp(probe.path.length - thickness / 2, 0, room);
        }
    }
    return room;
}

static bool plan_fast(Stride *stride, double dt) {
    const Body *body = body_at(stride->body);
    Path path = path_of(stride->motion);
    if (body->type == BODY_TYPE_DYNAMIC) {
        path.length = room_ahead(stride->body, path);
        stride->motion = cpvmult(path.direction, path.length);
    }
    FOR_EACH_PART(part, stride->body) {
        if (is_part_present(part) &&
            !swept_cross(part, &collider_at(part)->placed, path, path.length / dt)) {
            return false;
        }
    }
    return true;
}

bool advance_plan(double dt) {
    strides.count = 0;
    nested_strides.count = 0;
    for (uint32_t i = 0; i < motions_launched.count; i++) {
        Slot slot = motions_launched.items[i];
        const Body *body = body_at(slot);
        const cpBody *motion = motion_at(slot);
        Stride stride = {slot, cpvmult(within_speed_limit(cpvadd(motion->v, motion->v_bias)), dt),
                         within(motion->w + motion->w_bias, BODY_SPIN_LIMIT) * dt};
        double thickness = body->build.inner_radius;
        bool is_fast = cpvlengthsq(stride.motion) > thickness * thickness / 4;
        if ((is_fast && !plan_fast(&stride, dt)) ||
            !(body->outer ? ARRAY_PUSH(nested_strides, stride) : ARRAY_PUSH(strides, stride))) {
            return false;
        }
    }
    return true;
}

// The rotation under `parent` at which a block's x axis lies along a direction in the world.
static double rotation_along(const Transform *now, const Affine *to_parent, cpVect axis) {
    cpVect local = cpvmult(vector_turned(to_parent, axis), copysign(1, now->scale_x));
    return now->rotation + wrap_angle(cpvtoangle(local) - now->rotation);
}

static void write_stride(const Stride *stride, Block *parent, Affine *parent_pose) {
    const Body *body = body_at(stride->body);
    const Affine *pose = &body->build.pose;
    Block block = body_block(stride->body);
    if (body->sleeping) {
        return;
    }
    if (*parent != block_node(block)->parent || body->outer) {
        *parent = block_node(block)->parent;
        *parent_pose = transform_world(*parent);
    }
    // It turns about its centre of mass.
    cpVect arm = cpvsub(cpv(pose->x, pose->y), body->build.centre);
    cpVect motion = stride->motion;
    if (!cpveql(arm, cpvzero)) {
        motion = cpvadd(motion, cpvsub(cpvrotate(arm, cpvforangle(stride->turn)), arm));
    }
    Transform next = *transform_of(block);
    if (affine_only_moves(parent_pose) && !body->outer) {
        next.x += motion.x;
        next.y += motion.y;
        next.rotation += stride->turn;
    } else {
        Affine to_parent = affine_invert(parent_pose);
        cpVect place = vector_at(&to_parent, pose->x + motion.x, pose->y + motion.y);
        cpVect axis = cpvrotate(cpv(pose->a, pose->b), cpvforangle(stride->turn));
        next.x = place.x;
        next.y = place.y;
        next.rotation = rotation_along(&next, &to_parent, axis);
    }
    if (isfinite(next.x + next.y + next.rotation)) {
        transform_of(block)->rotation = next.rotation;
        transform_set_position(block, next.x, next.y);
    }
}

static int compare_spawn_order(const void *a, const void *b) {
    return block_compare(body_block(((const Stride *)a)->body),
                         body_block(((const Stride *)b)->body));
}

void advance_write(void) {
    Block parent = 0;
    Affine parent_pose = AFFINE_IDENTITY;
    for (uint32_t i = 0; i < strides.count; i++) {
        write_stride(&strides.items[i], &parent, &parent_pose);
    }
    // Ancestors are spawned before their descendants.
    if (nested_strides.count > 1) {
        qsort(nested_strides.items, nested_strides.count, sizeof(Stride), compare_spawn_order);
    }
    for (uint32_t i = 0; i < nested_strides.count; i++) {
        write_stride(&nested_strides.items[i], &parent, &parent_pose);
    }
}
