// The bodies that move in this step, as Chipmunk's solver sees them.
//
// There is no cpSpace. It would keep a second copy of every shape, find the same pairs again, take
// time in proportion to its size for each removal, and print a banner.
#pragma once

#include "systems/collision/placement.h"
#include "systems/physics/record.h"

#include <chipmunk/chipmunk_private.h>

// An index into `motions`: 0 for what stands still, a body's slot, or one from motions_add.
typedef uint32_t MotionIndex;

typedef ARRAY(cpBody) Motions;
extern Motions motions;

// The bodies that move.
extern Slots motions_launched;

extern cpVect motions_gravity;

// As given to motions_begin.
extern double motions_dt;

static inline cpBody *motion_at(MotionIndex motion) {
    return &motions.items[motion];
}

static inline bool is_launched(Slot body) {
    return body && body_at(body)->launched_step == placement_step;
}

static inline MotionIndex motion_of_body(Slot body) {
    return is_launched(body) ? body : 0;
}

// Launches the bodies that are awake: gives them this step's forces, and stirs their parts.
bool motions_begin(double dt);

// How far a launched body's turning can take a corner in this step.
double motions_swing(Slot body);

// Wakes a body in the middle of the step, if it is asleep.
void motions_wake(Slot body);

// Something that moves whatever it hits. Returns 0 with an error.
MotionIndex motions_add(cpVect velocity);

// Notes that two motions act on each other, and so may only sleep together.
void motions_link(MotionIndex a, MotionIndex b);

// Undoes this step's forces and damping, to be added back in equal shares.
void motions_take_back_forces(int share_count);
void motions_add_share(void);

// Stores the solved velocities, and puts idle bodies to sleep.
void motions_store(void);
