// A joint's record, for the files that work on it.
#pragma once

#include "systems/physics/record.h"

// Ties the body of its block, or of the nearest ancestor with one, to another or to the world.
KIND(joint);

typedef enum JointType {
    JOINT_TYPE_PIVOT,
    JOINT_TYPE_PIN,
    JOINT_TYPE_SPRING,
    JOINT_TYPE_MOTOR,
    JOINT_TYPE_ROPE,
} JointType;

typedef struct Joint {
    double length, stiffness, damping, speed, max_force;
    BlockRef other;
    Tuple anchor, other_anchor;
    uint8_t type;
    bool collide;
    // How hard it pulled or turned in the last step.
    double force;

    // The rest is as of the last step. A joint is in force while both of its ends exist.
    bool is_in_force;
    // `other_anchor` and `length` were left for it to measure, and go with the `other` of then.
    bool has_measured_anchor, has_measured_length;
    BlockRef bodies[2];
    cpVect ends[2];
    Slot next[2];
    double impulse_x, impulse_y;
} Joint;

static inline Joint *joint_at(Slot slot) {
    return (Joint *)joint_kind.pool.records + slot;
}

// The body at one end, or 0.
static inline Slot joint_body(const Joint *joint, int end) {
    return component_of(&body_kind, block_ref_target(&joint->bodies[end]));
}
