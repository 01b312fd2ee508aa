// The one or two points at which a pair of shapes press on each other in a step.
#pragma once

#include "systems/collision/shape.h"

typedef struct Manifold {
    // Towards the first shape.
    cpVect normal;
    // One for each end of where they meet. An end that is missing has an infinite gap.
    cpVect points[2];
    double gaps[2];
    // The first shape had gone this far when the points were found. The gaps are from before.
    cpVect advance;
} Manifold;

static inline double manifold_gap(const Manifold *manifold) {
    return cpfmin(manifold->gaps[0], manifold->gaps[1]);
}

// False if they stay more than `reach` apart while the first makes a motion, or only graze.
bool manifold_find(const Shape *a, const Shape *b, cpVect motion, double reach, Manifold *manifold);
