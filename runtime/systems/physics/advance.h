// Moves the launched bodies' blocks by their solved velocities.
#pragma once

#include "base/api.h"

// Works out how far each goes, and begins the contacts of the sensors that it flies through.
bool advance_plan(double dt);

// Writes the transforms of those that have not fallen asleep.
void advance_write(void);
