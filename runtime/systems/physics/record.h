// A body's record, for the files that work on it.
#pragma once

#include "systems/collision/record.h"

// Makes its block move by forces and collisions. The colliders of the block and of its descendants
// are the body's parts.
KIND(body);

#define BODY_SPEED_LIMIT 1e5
#define BODY_SPIN_LIMIT 1e3

// Of the impulses that are kept from one step to the next, and so are saved.
#define KEPT_IMPULSE_LIMIT 1e30

typedef enum BodyType {
    BODY_TYPE_DYNAMIC,
    BODY_TYPE_KINEMATIC,
    BODY_TYPE_STATIC,
} BodyType;

// What follows from a body's parts, in the world.
typedef struct Build {
    Affine pose;
    cpVect centre;
    double moment;
    // From the centre to the furthest corner and the furthest surface.
    double corner_radius, outer_radius;
    // Half the thickness of the thinnest part.
    double inner_radius;
} Build;

// Its place is its block's transform, so the properties are all the state that matters.
typedef struct Body {
    double mass, velocity_x, velocity_y, angular_velocity;
    double friction, bounce, gravity_scale, damping, angular_damping;
    uint8_t type;
    bool fixed_rotation, can_sleep, sleeping;

    // For the next step.
    double force_x, force_y, torque;
    // In this step's list of the joints that keep it from colliding.
    Slot first_joint;
    // How long it has hardly moved, and how far it has in that time.
    double idle_time;
    cpVect drift;
    double drift_turn;
    // Bodies that fell asleep together are a ring. While awake, this leads to its island's root.
    Slot island;
    // The last step in which it moved. The rest holds for that step.
    uint32_t launched_step;
    Build build;
    // The nearest body above its block.
    Slot outer;
    bool is_held, keeps_island_awake;
} Body;

static inline Body *body_at(Slot slot) {
    return (Body *)body_kind.pool.records + slot;
}

static inline Block body_block(Slot slot) {
    return body_kind.blocks_by_slot.items[slot];
}

// Nothing that is not a number gets past this.
static inline double within(double value, double limit) {
    return isnan(value) ? 0 : clamp(value, -limit, limit);
}

static inline cpVect within_speed_limit(cpVect velocity) {
    if (cpvlengthsq(velocity) <= BODY_SPEED_LIMIT * BODY_SPEED_LIMIT) {
        return velocity;
    }
    return cpvclamp(cpv(within(velocity.x, 1e100), within(velocity.y, 1e100)), BODY_SPEED_LIMIT);
}
