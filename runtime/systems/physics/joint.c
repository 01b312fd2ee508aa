#include "systems/physics/joint.h"

#include "systems/physics/motions.h"
#include "systems/physics/parts.h"
#include "systems/physics/sleep.h"
#include "systems/transform/transform.h"

static const char *const types[] = {"pivot", "pin", "spring", "motor", "rope", NULL};

static bool forget_measures(Slot slot);

static bool keep_anchor(Slot slot) {
    joint_at(slot)->has_measured_anchor = false;
    return true;
}

static bool keep_length(Slot slot) {
    joint_at(slot)->has_measured_length = false;
    return true;
}

#define LAST_IMPULSE .is_state = true, .minimum = -KEPT_IMPULSE_LIMIT, .maximum = KEPT_IMPULSE_LIMIT

// The first is written from here too.
static const Property properties[] = {
    {PAIR(Joint, other_anchor), .initial = {NAN}, .on_write = keep_anchor,
     .doc = "The other end, in the space of `other` or of the world. The first step fills in nil."},
    {CHOICE(Joint, type, types), .on_write = forget_measures, .doc = "What it does."},
    {BLOCK_REF(Joint, other), .on_write = forget_measures,
     .doc = "The block at the other end, or nil for the world."},
    {PAIR(Joint, anchor), .doc = "This end, in the block's space."},
    {NUMBER(Joint, length), .initial = {-1}, .minimum = -1, .maximum = SHAPE_RANGE,
     .on_write = keep_length,
     .doc = "Of a pin, a rope, or a spring at rest. The first step measures a negative one."},
    {NUMBER(Joint, stiffness), .initial = {100}, .maximum = 1e30,
     .doc = "A spring's force for each pixel of stretch."},
    {NUMBER(Joint, damping), .initial = {1}, .maximum = 1e30,
     .doc = "A spring's force for each pixel a second."},
    {NUMBER(Joint, speed), .minimum = -BODY_SPIN_LIMIT, .maximum = BODY_SPIN_LIMIT,
     .doc = "How fast a motor turns this body against the other, in radians a second."},
    {NUMBER(Joint, max_force), .initial = {1e30}, .maximum = 1e30,
     .doc = "The most force of a pivot, a pin or a rope, or torque of a motor."},
    {BOOLEAN(Joint, collide), .doc = "Lets the two bodies collide with each other."},
    {NUMBER(Joint, force), .is_read_only = true, .is_state = true, .maximum = 1e40,
     .doc = "Its force or torque in the last step."},
    {NUMBER(Joint, impulse_x), LAST_IMPULSE, .doc = "What the next step's solving starts from."},
    {NUMBER(Joint, impulse_y), LAST_IMPULSE, .doc = "What the next step's solving starts from."},
    {BOOLEAN(Joint, has_measured_anchor), .is_state = true, .doc = "A step set `other_anchor`."},
    {BOOLEAN(Joint, has_measured_length), .is_state = true, .doc = "A step set `length`."},
    {0},
};

static bool forget_measures(Slot slot) {
    Joint *joint = joint_at(slot);
    joint->length = joint->has_measured_length ? -1 : joint->length;
    return !joint->has_measured_anchor || component_set_tuple(&joint_kind, slot, properties, NULL);
}

static void on_remove(Slot slot) {
    sleep_wake(joint_body(joint_at(slot), 0), NULL);
    sleep_wake(joint_body(joint_at(slot), 1), NULL);
}

Kind joint_kind = {
    .properties = properties, .pool = POOL_OF(Joint), .run_order = 102, .on_remove = on_remove};

static cpVect anchor_in(Block block, Tuple anchor) {
    Affine pose = transform_world(block);
    return vector_at(&pose, tuple_numbers(anchor)[0], tuple_numbers(anchor)[1]);
}

// A pivot, and whatever hangs from the world, is fixed where it is. Others reach the other block.
static bool measure_anchor(Slot slot, Block other, cpVect end) {
    Affine pose = transform_world(other);
    Affine to_other = affine_invert(&pose);
    cpVect anchor = vector_at(&to_other, end.x, end.y);
    if ((other && joint_at(slot)->type != JOINT_TYPE_PIVOT) || !isfinite(anchor.x + anchor.y)) {
        anchor = cpvzero;
    }
    joint_at(slot)->has_measured_anchor = true;
    return component_set_tuple(&joint_kind, slot, properties, (double[]){anchor.x, anchor.y});
}

// Leaves the bodies as 0 unless the joint is in force.
static bool find_ends(Slot slot, Slot bodies[2], cpVect ends[2]) {
    Joint *joint = joint_at(slot);
    Block block = component_owner(&joint_kind, slot);
    Block other = block_ref_target(&joint->other);
    Slot own = body_above(block);
    if (!block_is_active(block) || (joint->other.serial && !block_is_active(other)) ||
        own == body_above(other)) {
        return true;
    }
    ends[0] = anchor_in(block, joint->anchor);
    if (!joint->other_anchor && !measure_anchor(slot, other, ends[0])) {
        return false;
    }
    ends[1] = anchor_in(other, joint->other_anchor);
    if (is_in_range(ends[0]) && is_in_range(ends[1])) {
        joint->has_measured_length |= joint->length < 0;
        joint->length = joint->length < 0 ? cpvdist(ends[0], ends[1]) : joint->length;
        bodies[0] = own;
        bodies[1] = body_above(other);
    }
    return true;
}

static bool follow_ends(Slot slot) {
    Joint *joint = joint_at(slot);
    Slot bodies[2] = {0};
    cpVect ends[2] = {0};
    if (!find_ends(slot, bodies, ends)) {
        return false;
    }
    bool is_rewired = bodies[0] != joint_body(joint, 0) || bodies[1] != joint_body(joint, 1);
    if (is_rewired && joint->is_in_force) {
        joint->impulse_x = 0;
        joint->impulse_y = 0;
    }
    joint->is_in_force = bodies[0] || bodies[1];
    bool is_driven = joint->type == JOINT_TYPE_MOTOR && joint->speed != 0;
    bool is_disturbed = joint_kind.pool.marks[slot] || is_rewired || is_driven;
    joint_kind.pool.marks[slot] = 0;
    for (int end = 0; end < 2; end++) {
        bool is_dynamic = bodies[end] && body_at(bodies[end])->type == BODY_TYPE_DYNAMIC;
        is_disturbed |= !is_dynamic && !cpveql(ends[end], joint->ends[end]);
    }
    for (int end = 0; end < 2; end++) {
        if (is_disturbed) {
            sleep_wake(joint_body(joint, end), NULL);
            sleep_wake(bodies[end], NULL);
        }
        block_ref_set(&joint->bodies[end], bodies[end] ? body_block(bodies[end]) : 0);
        joint->ends[end] = ends[end];
        if (bodies[0] && bodies[1] && !joint->collide) {
            joint->next[end] = body_at(bodies[end])->first_joint;
            body_at(bodies[end])->first_joint = slot;
        }
    }
    joint->force = joint->is_in_force ? joint->force : 0;
    return true;
}

bool joints_begin_step(void) {
    for (Slot slot = 1; joint_kind.pool.end && slot < body_kind.pool.end; slot++) {
        body_at(slot)->first_joint = 0;
    }
    for (Slot slot = 1; slot < joint_kind.pool.end; slot++) {
        if (component_owner(&joint_kind, slot) && !follow_ends(slot)) {
            return false;
        }
    }
    return true;
}

bool joints_keep_apart(Slot a, Slot b) {
    for (Slot slot = a && b && body_at(b)->first_joint ? body_at(a)->first_joint : 0; slot;) {
        const Joint *joint = joint_at(slot);
        int end = joint_body(joint, 0) != a;
        if (joint_body(joint, !end) == b) {
            return true;
        }
        slot = joint->next[end];
    }
    return false;
}
