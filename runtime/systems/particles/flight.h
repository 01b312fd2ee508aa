// The birth, flight and death of particles.
#pragma once

#include "systems/particles/emitter.h"

// Particles that are born one after another, as their block goes in a straight line.
typedef struct Births {
    double count;
    // In steps: the first one's age, and how much younger each next one is.
    double age, gap;
    // How far the block has come in the world during the last step.
    Point travel;
} Births;

// `world` leads from the block's space to the world's. Those that `max` has no room for are left
// out. False when memory runs out.
bool flight_launch(Emitter *emitter, const Affine *world, Births births, double dt);

// Moves the particles by one step, and removes the dead.
void flight_advance(Emitter *emitter, double dt);
