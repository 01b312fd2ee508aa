// Finds what touches what, starting only from the colliders that have changed.
#pragma once

#include "systems/collision/pairs.h"

// What rigid bodies add. Each is given colliders that are stirred, and may stir more.
typedef struct Dynamics {
    void (*wake)(Slot collider);
    // For two solids of which one or both are dynamic. It gets, begins and ends their pair itself.
    bool (*meet)(Slot collider, const Obstacle *other);
    // In place of a steady collider's search, for each of its pairs that nothing else will find.
    bool (*keep)(Slot pair);
} Dynamics;

bool touching_reserve(Slot slot);

// Catches up with blocks that were enabled, disabled or destroyed, and with changed maps.
// Returns whether that ended any contact.
ENGINE bool touching_review(void);

bool touching_find(const Dynamics *dynamics, double dt);
