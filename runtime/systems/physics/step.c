#include "systems/physics/step.h"

#include "base/error.h"
#include "systems/collision/move.h"
#include "systems/collision/notices.h"
#include "systems/collision/touching.h"
#include "systems/physics/advance.h"
#include "systems/physics/constraints.h"
#include "systems/physics/contacts.h"
#include "systems/physics/joint.h"
#include "systems/physics/meeting.h"
#include "systems/physics/sleep.h"
#include "systems/physics/steady.h"

#define GRAVITY_LIMIT 1e9

enum {
    SUBSTEP_LIMIT = 256,
    ROUNDS_A_SUBSTEP = 2,
};

static int substeps = 4;

static void wake_part(Slot collider) {
    motions_wake(collider_at(collider)->body);
}

static bool launch_bodies(double dt) {
    if (!joints_begin_step() || !motions_begin(dt)) {
        return false;
    }
    constraints_wake();
    steady_choose(dt);
    contacts_begin_step();
    return true;
}

// A step's forces are added a share at a time, each share starting from the impulses that held the
// last. For the same work that is several times stiffer than more rounds on the whole load.
static bool solve(double dt) {
    contacts_prepare();
    if (!constraints_prepare(dt)) {
        return false;
    }
    motions_take_back_forces(substeps);
    contacts_absorb_impacts();
    for (int substep = 0; substep < substeps; substep++) {
        motions_add_share();
        contacts_apply_last_impulses();
        constraints_begin_substep(dt / substeps);
        for (int round = 0; round < ROUNDS_A_SUBSTEP; round++) {
            contacts_solve();
            constraints_solve(dt / substeps);
        }
    }
    constraints_finish(dt / substeps);
    return contacts_finish();
}

static bool advance_bodies(double dt) {
    if (!advance_plan(dt)) {
        return false;
    }
    contacts_solve_impacts();
    motions_store();
    advance_write();
    return true;
}

Status physics_step(double dt) {
    static const Dynamics dynamics = {wake_part, meeting_add, meeting_keep};
    bool has_bodies = body_kind.pool.end > 0;
    placement_sync();
    uint32_t first_found = pair_queue.count;
    touching_review();
    if (!move_carry_riders() || (has_bodies && !launch_bodies(dt)) ||
        !touching_find(&dynamics, dt) || (has_bodies && !solve(dt))) {
        return false;
    }
    notices_sort_from(first_found);
    return !has_bodies || advance_bodies(dt);
}

Status physics_set_gravity(double x, double y) {
    if (!error_check_range("x", x, -GRAVITY_LIMIT, GRAVITY_LIMIT) ||
        !error_check_range("y", y, -GRAVITY_LIMIT, GRAVITY_LIMIT)) {
        return false;
    }
    for (Slot slot = 1; slot < body_kind.pool.end && !cpveql(motions_gravity, cpv(x, y)); slot++) {
        if (body_block(slot)) {
            sleep_wake(slot, NULL);
        }
    }
    motions_gravity = cpv(x, y);
    return true;
}

void physics_get_gravity(double *x, double *y) {
    *x = motions_gravity.x;
    *y = motions_gravity.y;
}

Status physics_set_substeps(int count) {
    if (!error_check_range("count", count, 1, SUBSTEP_LIMIT)) {
        return false;
    }
    substeps = count;
    return true;
}

int physics_get_substeps(void) {
    return substeps;
}
