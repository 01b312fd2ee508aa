// Keeps colliders' shapes where their blocks are. The work follows the marks that writes leave, so
// still colliders cost nothing.
#pragma once

#include "systems/collision/record.h"

// Dynamic colliders find each other from this far apart.
#define PLACEMENT_MARGIN 0.5

typedef ARRAY(Slot) Slots;

// Colliders whose contacts need finding again. An entry counts only if its record `is_stirred`.
extern Slots placement_stirred;

// Counts steps.
extern uint32_t placement_step;

// Makes room for a new collider, so that nothing else here can fail.
bool placement_reserve(Slot slot);

ENGINE void placement_begin_step(void);

// Catches up with all writes to transforms and colliders.
void placement_sync(void);

// Catches up with a write to one block's transform.
void placement_follow(Block block);

// Has its contacts found again.
void placement_stir(Slot slot);

// The same for one that has only moved, and so may be steady.
void placement_nudge(Slot slot);

// Lets a dynamic or kinematic collider meet what lies along its motion in this step.
void placement_reach(Slot slot, cpVect motion, double swing);
