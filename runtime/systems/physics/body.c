#include "systems/physics/body.h"

#include "base/error.h"
#include "systems/collision/placement.h"
#include "systems/physics/parts.h"
#include "systems/physics/sleep.h"

// Sums of forces and impulses are cut to this, far past what reaches the speed limit.
#define PUSH_LIMIT 1e100

static const char *const types[] = {"dynamic", "kinematic", "static", NULL};

static bool claim_parts(Slot slot) {
    sleep_wake(slot, NULL);
    parts_hand_over(slot, slot);
    return true;
}

#define PENDING_PUSH .is_state = true, .minimum = -PUSH_LIMIT, .maximum = PUSH_LIMIT

static const Property properties[] = {
    {CHOICE(Body, type, types), .on_write = claim_parts,
     .doc = "A kinematic body follows only its velocity. A static one only gives a material."},
    {NUMBER(Body, mass), .initial = {1}, .minimum = 1e-6, .maximum = 1e12,
     .doc = "Spread evenly over its solid colliders."},
    {NUMBER(Body, velocity_x), .doc = "In the world's pixels a second."},
    {NUMBER(Body, velocity_y), .doc = "In the world's pixels a second."},
    {NUMBER(Body, angular_velocity), .doc = "Clockwise, in radians a second."},
    {NUMBER(Body, friction), .initial = {0.5}, .maximum = 1e6,
     .doc = "Two bodies have the geometric mean of theirs."},
    {NUMBER(Body, bounce), .maximum = 10,
     .doc = "The share of its speed that it keeps in a rebound. Two bodies have the greater."},
    {NUMBER(Body, gravity_scale), .initial = {1}, .minimum = -1e6, .maximum = 1e6,
     .doc = "Multiplies gravity."},
    {NUMBER(Body, damping), .maximum = 1e6, .doc = "The rate at which it slows, a second."},
    {NUMBER(Body, angular_damping), .maximum = 1e6, .doc = "The same for its turning."},
    {BOOLEAN(Body, fixed_rotation), .doc = "Keeps it from turning."},
    {BOOLEAN(Body, can_sleep), .initial = {true},
     .doc = "Lets it stop costing time while at rest."},
    {BOOLEAN(Body, sleeping), .is_read_only = true, .doc = "Whether it is asleep."},
    {NUMBER(Body, force_x), PENDING_PUSH, .doc = "The force that the next step will apply."},
    {NUMBER(Body, force_y), PENDING_PUSH, .doc = "The force that the next step will apply."},
    {NUMBER(Body, torque), PENDING_PUSH, .doc = "The torque that the next step will apply."},
    {0},
};

static void on_remove(Slot slot) {
    sleep_wake(slot, NULL);
    parts_hand_over(slot, body_above(block_node(body_block(slot))->parent));
}

Kind body_kind = {
    .properties = properties,
    .pool = POOL_OF(Body),
    .run_order = 101,
    .on_add = claim_parts,
    .on_remove = on_remove,
};

static cpVect limited(double x, double y) {
    return cpv(within(x, PUSH_LIMIT), within(y, PUSH_LIMIT));
}

// How a push at a point turns the body. Measures the body, if there is a point.
static bool find_turn(Slot slot, cpVect push, double x, double y, double *turn) {
    *turn = 0;
    if (isnan(x) != isnan(y)) {
        return error_set("a point needs both x and y");
    }
    if (!isnan(x)) {
        placement_sync();
        if (parts_measure(slot) && !body_at(slot)->fixed_rotation) {
            *turn = cpvcross(cpvsub(limited(x, y), body_at(slot)->build.centre), push);
        }
    }
    return true;
}

Status body_apply_force(Self self, double force_x, double force_y, double x, double y) {
    Body *body = body_at(self);
    cpVect force = limited(force_x, force_y);
    double torque;
    if (!find_turn(self, force, x, y, &torque)) {
        return false;
    }
    if (body->type == BODY_TYPE_DYNAMIC && block_is_awake(body_block(self))) {
        body->force_x = within(body->force_x + force.x, PUSH_LIMIT);
        body->force_y = within(body->force_y + force.y, PUSH_LIMIT);
        body_apply_torque(self, torque);
    }
    return true;
}

Status body_apply_impulse(Self self, double impulse_x, double impulse_y, double x, double y) {
    Body *body = body_at(self);
    cpVect impulse = limited(impulse_x, impulse_y);
    double turn;
    if (!find_turn(self, impulse, x, y, &turn)) {
        return false;
    }
    if (body->type == BODY_TYPE_DYNAMIC) {
        cpVect velocity = within_speed_limit(cpv(body->velocity_x + impulse.x / body->mass,
                                                 body->velocity_y + impulse.y / body->mass));
        body_set_velocity(self, velocity.x, velocity.y);
        double gain = turn == 0 ? 0 : turn / body->build.moment;
        body->angular_velocity = within(body->angular_velocity + gain, BODY_SPIN_LIMIT);
    }
    return true;
}

void body_apply_torque(Self self, double torque) {
    Body *body = body_at(self);
    if (body->type == BODY_TYPE_DYNAMIC && block_is_awake(body_block(self))) {
        body->torque = within(body->torque + torque, PUSH_LIMIT);
        body_wake(self);
    }
}

void body_set_velocity(Self self, double x, double y) {
    body_at(self)->velocity_x = x;
    body_at(self)->velocity_y = y;
    body_wake(self);
}

void body_get_velocity(Self self, double *x, double *y) {
    *x = body_at(self)->velocity_x;
    *y = body_at(self)->velocity_y;
}

void body_wake(Self self) {
    sleep_wake(self, NULL);
}
