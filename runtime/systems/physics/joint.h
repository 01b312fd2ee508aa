#pragma once

#include "systems/physics/joint_record.h"

// Finds each joint's bodies and ends, and wakes the bodies of those that have changed.
bool joints_begin_step(void);

// Whether a joint keeps two bodies, either of which may be 0, from colliding.
bool joints_keep_apart(Slot a, Slot b);
