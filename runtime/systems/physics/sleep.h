// Bodies that lean on each other are an island, which falls asleep and wakes as one.
#pragma once

#include "systems/physics/record.h"

// Wakes a body, which may be 0, with its island. `then`, unless NULL, gets each that was asleep.
void sleep_wake(Slot slot, void (*then)(Slot slot));

// For two bodies that are moving in this step.
void sleep_join(Slot a, Slot b);

// Puts to sleep the islands whose bodies have all been idle for long enough.
void sleep_settle(const Slot *slots, uint32_t count);
