#include "systems/physics/constraints.h"

#include "systems/physics/joint_record.h"
#include "systems/physics/motions.h"

// The share of a joint's error that is left after a second.
#define ERROR_LEFT 1e-4

// Of a link against turning, for the length of a step.
#define SAFE_STIFFNESS 0.1

// Shorter pins and ropes have no direction to speak of, and act as pivots.
#define SHORTEST_PIN 1e-3

typedef struct Constraint {
    Slot joint;
    JointType type;
    union {
        cpConstraint base;
        cpPivotJoint pivot;
        cpPinJoint pin;
        cpDampedSpring spring;
        cpSimpleMotor motor;
        cpSlideJoint rope;
    };
} Constraint;

static ARRAY(Constraint) constraints;

static bool is_working(Slot slot) {
    return block_is_awake(component_owner(&joint_kind, slot)) && joint_at(slot)->is_in_force;
}

void constraints_wake(void) {
    for (Slot slot = 1; slot < joint_kind.pool.end; slot++) {
        if (!is_working(slot)) {
            continue;
        }
        Slot a = joint_body(joint_at(slot), 0);
        Slot b = joint_body(joint_at(slot), 1);
        if (is_launched(a) || is_launched(b)) {
            motions_wake(a);
            motions_wake(b);
        }
    }
}

static cpVect arm_of(cpBody *motion, cpVect end, double force, double dt) {
    cpVect arm = cpvsub(end, motion->p);
    // Tension straightens a link like a spring. One too stiff for a step would throw it further
    // past straight each time, so that much is integrated implicitly.
    double stiffness = motion->i_inv * force * cpvlength(arm) * dt * dt;
    double share = 1 / (1 + cpfmax(stiffness - SAFE_STIFFNESS, 0));
    motion->i_inv *= share;
    motion->w *= share;
    // Chipmunk aborts if a long arm on a small body leaves nothing of the mass but rounding.
    motion->i_inv = cpfmin(motion->i_inv, motion->m_inv * 1e10 / (cpvlengthsq(arm) + 1));
    return arm;
}

// Motions are never turned, so their anchors are arms in the world. False if it could do nothing.
static bool set_up(Constraint *constraint, const Joint *joint, cpBody *a, cpBody *b, double dt) {
    if (constraint->type == JOINT_TYPE_MOTOR) {
        cpSimpleMotorInit(&constraint->motor, a, b, joint->speed)->jAcc = joint->impulse_x;
        return a->i_inv + b->i_inv > 0;
    }
    cpVect arm_a = arm_of(a, joint->ends[0], joint->force, dt);
    cpVect arm_b = arm_of(b, joint->ends[1], joint->force, dt);
    if (constraint->type == JOINT_TYPE_PIVOT) {
        cpPivotJointInit(&constraint->pivot, a, b, arm_a, arm_b)->jAcc =
            cpv(joint->impulse_x, joint->impulse_y);
    } else if (constraint->type == JOINT_TYPE_PIN) {
        // Given its real ends, it would print a warning whenever they coincide.
        cpPinJoint *pin = cpPinJointInit(&constraint->pin, NULL, NULL, cpvzero, cpv(1, 0));
        pin->constraint.a = a;
        pin->constraint.b = b;
        pin->anchorA = arm_a;
        pin->anchorB = arm_b;
        pin->dist = joint->length;
        pin->jnAcc = joint->impulse_x;
    } else if (constraint->type == JOINT_TYPE_ROPE) {
        // With no length it is solved even while slack. `pay_out` gives it its own.
        cpSlideJointInit(&constraint->rope, a, b, arm_a, arm_b, 0, 0)->jnAcc = joint->impulse_x;
    } else {
        // A stiffer spring would overshoot by more in each step.
        cpVect along = path_of(cpvsub(joint->ends[1], joint->ends[0])).direction;
        double stiffest = 0.5 / (k_scalar(a, b, arm_a, arm_b, along) * dt * dt);
        cpDampedSpringInit(&constraint->spring, a, b, arm_a, arm_b, joint->length,
                           cpfmin(joint->stiffness, stiffest), joint->damping);
    }
    return true;
}

static void add(Slot slot, double dt) {
    const Joint *joint = joint_at(slot);
    MotionIndex a = motion_of_body(joint_body(joint, 0));
    MotionIndex b = motion_of_body(joint_body(joint, 1));
    bool has_length = joint->type == JOINT_TYPE_PIN || joint->type == JOINT_TYPE_ROPE;
    bool is_pivot = has_length && joint->length < SHORTEST_PIN;
    Constraint *constraint = &constraints.items[constraints.count];
    *constraint = (Constraint){.joint = slot, .type = is_pivot ? JOINT_TYPE_PIVOT : joint->type};
    if (motion_at(a)->m_inv + motion_at(b)->m_inv > 0 &&
        set_up(constraint, joint, motion_at(a), motion_at(b), dt)) {
        constraint->base.maxForce = joint->max_force;
        constraint->base.errorBias = ERROR_LEFT;
        motions_link(a, b);
        constraints.count++;
    }
}

// An end that swings goes straight on for a step, and so outwards. This aims it along its arc.
static double inward_speed(cpVect along, cpVect velocity, double length, double dt) {
    double across = cpvcross(along, velocity) * dt;
    return cpfmin(across * across / (2 * length), length / 2) / dt;
}

static void bend_inwards(cpPinJoint *pin, double dt) {
    cpVect velocity = relative_velocity(pin->constraint.a, pin->constraint.b, pin->r1, pin->r2);
    pin->bias -= inward_speed(pin->n, velocity, pin->dist, dt);
}

// Its ends may part by the slack and no more, so that it neither overshoots nor rebounds.
static void pay_out(cpSlideJoint *rope, const Joint *joint, double dt) {
    cpVect velocity = relative_velocity(rope->constraint.a, rope->constraint.b, rope->r1, rope->r2);
    double span = cpvdist(joint->ends[0], joint->ends[1]);
    double slack = joint->length - span;
    rope->bias = slack > 0 ? slack / dt : rope->bias * -slack / span;
    rope->bias -= inward_speed(rope->n, velocity, joint->length, dt);
}

bool constraints_prepare(double dt) {
    constraints.count = 0;
    if (!ARRAY_RESERVE(constraints, joint_kind.pool.end)) {
        return false;
    }
    for (Slot slot = 1; slot < joint_kind.pool.end; slot++) {
        if (is_working(slot)) {
            add(slot, dt);
        }
    }
    for (uint32_t i = 0; i < constraints.count; i++) {
        cpConstraint *base = &constraints.items[i].base;
        if (constraints.items[i].type != JOINT_TYPE_SPRING) {
            base->klass->preStep(base, dt);
        }
        if (constraints.items[i].type == JOINT_TYPE_PIN) {
            bend_inwards(&constraints.items[i].pin, dt);
        } else if (constraints.items[i].type == JOINT_TYPE_ROPE) {
            pay_out(&constraints.items[i].rope, joint_at(constraints.items[i].joint), dt);
        }
    }
    return true;
}

void constraints_begin_substep(double dt) {
    for (uint32_t i = 0; i < constraints.count; i++) {
        cpConstraint *base = &constraints.items[i].base;
        if (constraints.items[i].type == JOINT_TYPE_SPRING) {
            base->klass->preStep(base, dt);
        }
        base->klass->applyCachedImpulse(base, 1);
    }
}

void constraints_solve(double dt) {
    for (uint32_t i = 0; i < constraints.count; i++) {
        cpConstraint *base = &constraints.items[i].base;
        base->klass->applyImpulse(base, dt);
    }
}

static cpVect impulse_of(const Constraint *constraint) {
    switch (constraint->type) {
    case JOINT_TYPE_PIVOT:
        return constraint->pivot.jAcc;
    case JOINT_TYPE_PIN:
        return cpv(constraint->pin.jnAcc, 0);
    case JOINT_TYPE_ROPE:
        return cpv(constraint->rope.jnAcc, 0);
    case JOINT_TYPE_SPRING:
        return cpv(constraint->spring.jAcc, 0);
    default:
        return cpv(constraint->motor.jAcc, 0);
    }
}

void constraints_finish(double dt) {
    for (uint32_t i = 0; i < constraints.count; i++) {
        Joint *joint = joint_at(constraints.items[i].joint);
        cpVect impulse = impulse_of(&constraints.items[i]);
        joint->impulse_x = within(impulse.x, KEPT_IMPULSE_LIMIT);
        joint->impulse_y = within(impulse.y, KEPT_IMPULSE_LIMIT);
        joint->force = cpvlength(cpv(joint->impulse_x, joint->impulse_y)) / dt;
    }
}
