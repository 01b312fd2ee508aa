// This step's joints, as Chipmunk's constraints.
#pragma once

#include "base/api.h"

// Wakes what is joined to a moving body. Call it before contacts are looked for.
void constraints_wake(void);

// Call it once all motions have been added.
bool constraints_prepare(double dt);

// Applies the last substep's impulses again, and the springs' forces.
void constraints_begin_substep(double dt);

// One round of the solver.
void constraints_solve(double dt);

// Keeps the impulses for the next step.
void constraints_finish(double dt);
