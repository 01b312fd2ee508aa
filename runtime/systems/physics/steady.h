// In a pile that can't sleep, most bodies hardly move. Such a steady collider does not search for
// contacts: it keeps those that it has, and moves their points along.
#pragma once

#include "systems/physics/contacts.h"

// Sets `is_steady` in the parts of the launched bodies that are, for this step.
void steady_choose(double dt);

// Keeps a manifold that was just found.
bool steady_remember(const ContactPlan *plan);

// A pair's manifold as of now, or NULL if it has to be found again. Call it once a step at most.
const Manifold *steady_follow(Slot slot);
