// Takes a collider's shape along a motion, stopping at solids and sliding along them.
#pragma once

#include "systems/collision/record.h"

typedef struct Slide {
    Slot slot;
    // Starts where the collider is, which itself is left alone.
    Shape shape;
    // A block to pass through, or 0.
    Block ignored;
    bool drops_through;
    // Floors are walked on rather than slid along.
    bool walks;
    // For the speed of contacts.
    double dt;

    Block floor;
    bool has_met_wall, has_met_ceiling;
    // An error was recorded.
    bool has_failed;
} Slide;

Slide slide_begin(Slot slot, double dt);

// Leaves the solids that it is inside, if there is room nearby.
void slide_get_free(Slide *slide);

void slide_along(Slide *slide, cpVect motion);

// Steps down onto a floor that is within reach.
void slide_settle(Slide *slide, double reach);
