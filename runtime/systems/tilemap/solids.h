// The solid tiles of tilemaps, as convex shapes in the world, for collision and rigid bodies.
#pragma once

#include "systems/tilemap/solid.h"

// Returns false to stop the walk. It must not add, remove or change tilemaps.
typedef bool (*SolidVisitor)(const Solid *solid, void *context);

// Visits the solids whose bounds touch `box`, in each tilemap on an active block, always in the
// same order. The box may be infinite. False if the visitor stopped it.
bool solids_visit(Box box, SolidVisitor visit, void *context);

// The same for the tilemap of one block, active or not.
bool solids_visit_map(Block block, Box box, SolidVisitor visit, void *context);

// A tilemap that has solid layers.
typedef struct SolidMap {
    Block block;
    // Around its solids, in the world.
    Box bounds;
    // Rises when its solids change or move in the world. No two tilemaps ever have the same.
    uint64_t revision;
} SolidMap;

typedef bool (*SolidMapVisitor)(const SolidMap *map, void *context);

// Visits those on active blocks. False if the visitor stopped it.
bool solids_visit_maps(SolidMapVisitor visit, void *context);
