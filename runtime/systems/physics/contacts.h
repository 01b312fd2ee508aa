// This step's contacts, as arbiters for Chipmunk's solver. A contact may start with a gap, which it
// lets close and no more: that is what stops fast bodies.
#pragma once

#include "systems/physics/manifold.h"
#include "systems/physics/motions.h"

typedef struct ContactPlan {
    // The manifold's shapes and the motions are in the order of the pair's sides.
    Slot pair;
    Manifold manifold;
    MotionIndex motions[2];
    double friction, bounce;
} ContactPlan;

void contacts_begin_step(void);

bool contacts_add(const ContactPlan *plan);

// Call once nothing more will be added, and before any impulse is applied.
void contacts_prepare(void);

// Solves the contacts that close fast by themselves, since their impulses must not be repeated.
void contacts_absorb_impacts(void);

void contacts_apply_last_impulses(void);

// One round of the solver.
void contacts_solve(void);

// Keeps the impulses for the next step, and begins the events of the contacts that closed.
bool contacts_finish(void);

// After contacts_finish, makes those contacts rebound. Plan the bodies' way to the surfaces first.
void contacts_solve_impacts(void);
