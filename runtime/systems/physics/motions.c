#include "systems/physics/motions.h"

#include "systems/physics/parts.h"
#include "systems/physics/sleep.h"

// A body is idle until it has gone this far: the first if something holds it, or else the second.
#define IDLE_DISTANCE 1.0
#define FREE_IDLE_DISTANCE 1e-3

Motions motions;
Slots motions_launched;
cpVect motions_gravity;
double motions_dt;

static cpBody immovable(cpVect velocity, double spin, cpVect centre) {
    return (cpBody){.m = INFINITY,
                    .i = INFINITY,
                    .p = centre,
                    .v = within_speed_limit(velocity),
                    .w = within(spin, BODY_SPIN_LIMIT),
                    .transform = cpTransformTranslate(centre)};
}

static cpBody new_motion(const Body *body) {
    double dt = motions_dt;
    cpVect velocity = cpv(body->velocity_x, body->velocity_y);
    double spin = body->fixed_rotation ? 0 : body->angular_velocity;
    if (body->type != BODY_TYPE_DYNAMIC) {
        return immovable(velocity, spin, body->build.centre);
    }
    cpVect pull = cpvadd(cpvmult(motions_gravity, body->gravity_scale),
                         cpvmult(cpv(body->force_x, body->force_y), 1 / body->mass));
    velocity = cpvmult(cpvadd(velocity, cpvmult(pull, dt)), 1 / (1 + body->damping * dt));
    spin += body->fixed_rotation ? 0 : body->torque / body->build.moment * dt;
    cpBody motion =
        immovable(velocity, spin / (1 + body->angular_damping * dt), body->build.centre);
    motion.m = body->mass;
    motion.m_inv = 1 / motion.m;
    motion.i = body->fixed_rotation ? INFINITY : body->build.moment;
    motion.i_inv = 1 / motion.i;
    return motion;
}

static bool can_move(const Body *body) {
    if (body->type == BODY_TYPE_KINEMATIC) {
        return body->velocity_x != 0 || body->velocity_y != 0 || body->angular_velocity != 0;
    }
    return body->type == BODY_TYPE_DYNAMIC && !body->sleeping;
}

double motions_swing(Slot body) {
    return cpfmin(fabs(motion_at(body)->w) * motions_dt, 1) * body_at(body)->build.corner_radius;
}

static void launch(Slot slot) {
    Body *body = body_at(slot);
    Block block = body_block(slot);
    if (!block_is_awake(block) || !can_move(body) || !parts_measure(slot)) {
        return;
    }
    *motion_at(slot) = new_motion(body);
    body->force_x = 0;
    body->force_y = 0;
    body->torque = 0;
    body->launched_step = placement_step;
    body->island = slot;
    body->outer = body_above(block_node(block)->parent);
    body->is_held = false;
    body->keeps_island_awake = !body->can_sleep || body->type != BODY_TYPE_DYNAMIC;
    motions_launched.items[motions_launched.count++] = slot;
    FOR_EACH_PART(part, slot) {
        placement_nudge(part);
    }
    // With no part, nothing would notice if its block were moved.
    body->keeps_island_awake |= body->build.inner_radius == INFINITY;
}

static void reach_ahead(Slot slot) {
    FOR_EACH_PART(part, slot) {
        if (is_part_present(part)) {
            placement_reach(part, cpvmult(motion_at(slot)->v, motions_dt), motions_swing(slot));
        }
    }
}

bool motions_begin(double dt) {
    const Pool pool = body_kind.pool;
    motions_dt = dt;
    motions_launched.count = 0;
    motions.count = pool.end;
    if (!ARRAY_RESERVE(motions, pool.end) || !ARRAY_RESERVE(motions_launched, pool.end)) {
        return false;
    }
    *motion_at(0) = immovable(cpvzero, 0, cpvzero);
    FOR_EACH_MARKED(slot, pool) {
        pool.marks[slot] = 0;
        sleep_wake(slot, NULL);
    }
    for (Slot slot = 1; slot < pool.end; slot++) {
        launch(slot);
    }
    // Not for those that wake later, in the middle of a walk of the grid. They start from rest.
    for (uint32_t i = 0; i < motions_launched.count; i++) {
        reach_ahead(motions_launched.items[i]);
    }
    return true;
}

void motions_wake(Slot body) {
    if (body && body_at(body)->sleeping) {
        sleep_wake(body, launch);
    }
}

MotionIndex motions_add(cpVect velocity) {
    return ARRAY_PUSH(motions, immovable(velocity, 0, cpvzero)) ? motions.count - 1 : 0;
}

void motions_link(MotionIndex a, MotionIndex b) {
    bool is_a_free = motion_at(a)->m_inv > 0;
    bool is_b_free = motion_at(b)->m_inv > 0;
    if (is_a_free && is_b_free) {
        sleep_join(a, b);
    } else if (a && b && (is_a_free || is_b_free)) {
        body_at(is_a_free ? a : b)->idle_time = 0;
    }
    body_at(is_a_free ? a : 0)->is_held = true;
    body_at(is_b_free ? b : 0)->is_held = true;
}

// The share is kept in the motion's force and torque, which the solver does not read.
void motions_take_back_forces(int share_count) {
    for (uint32_t i = 0; i < motions_launched.count; i++) {
        const Body *body = body_at(motions_launched.items[i]);
        cpBody *motion = motion_at(motions_launched.items[i]);
        cpVect velocity = within_speed_limit(cpv(body->velocity_x, body->velocity_y));
        double spin = body->fixed_rotation ? 0 : within(body->angular_velocity, BODY_SPIN_LIMIT);
        motion->f = cpvmult(cpvsub(motion->v, velocity), 1.0 / share_count);
        motion->t = (motion->w - spin) / share_count;
        motion->v = velocity;
        motion->w = spin;
    }
}

void motions_add_share(void) {
    for (uint32_t i = 0; i < motions_launched.count; i++) {
        cpBody *motion = motion_at(motions_launched.items[i]);
        motion->v = cpvadd(motion->v, motion->f);
        motion->w += motion->t;
    }
}

// By distance rather than speed, so that a tall stack's slight swaying does not keep it awake.
static void count_idle_time(Body *body, const cpBody *motion) {
    if (body->idle_time == 0) {
        body->drift = cpvzero;
        body->drift_turn = 0;
    }
    body->drift = cpvadd(body->drift, cpvmult(cpvadd(motion->v, motion->v_bias), motions_dt));
    body->drift_turn += (motion->w + motion->w_bias) * motions_dt;
    double distance =
        cpvlength(body->drift) + fabs(body->drift_turn) * cpfmax(body->build.outer_radius, 1);
    bool is_idle = distance < (body->is_held ? IDLE_DISTANCE : FREE_IDLE_DISTANCE);
    body->idle_time = is_idle ? body->idle_time + motions_dt : 0;
}

void motions_store(void) {
    for (uint32_t i = 0; i < motions_launched.count; i++) {
        Slot slot = motions_launched.items[i];
        Body *body = body_at(slot);
        count_idle_time(body, motion_at(slot));
        // Its transform must be rewritten whenever the outer body's is.
        if (is_launched(body->outer)) {
            sleep_join(slot, body->outer);
        }
    }
    sleep_settle(motions_launched.items, motions_launched.count);
    for (uint32_t i = 0; i < motions_launched.count; i++) {
        Body *body = body_at(motions_launched.items[i]);
        const cpBody *motion = motion_at(motions_launched.items[i]);
        if (body->type == BODY_TYPE_DYNAMIC) {
            cpVect velocity = body->sleeping ? cpvzero : within_speed_limit(motion->v);
            body->velocity_x = velocity.x;
            body->velocity_y = velocity.y;
            body->angular_velocity = body->sleeping ? 0 : within(motion->w, BODY_SPIN_LIMIT);
        }
    }
}
