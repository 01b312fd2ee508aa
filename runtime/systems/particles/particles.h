#pragma once

#include "systems/world/component.h"

// Gives off particles: small pictures that fly, change and fade by themselves.
KIND(particles);

// Gives off some particles at once, as far as `max` allows: at the block, or at a point of
// the world.
API Status particles_emit(Self self, int count, double x OR(NAN), double y OR(NAN));

// Removes the living particles.
API void particles_clear(Self self);

// Call before the first emitter is added.
ENGINE void particles_prepare(double seed, double dt);

// Takes the next block whose last particle died in this step, or gives 0.
ENGINE Block particles_take_ended(void);
