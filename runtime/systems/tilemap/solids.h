// The solid tiles of tilemaps, as convex shapes in the world, for collision and rigid bodies.
#pragma once

#include "base/maths.h"
#include "systems/world/block.h"

enum {
    SOLID_POINT_LIMIT = 16
};

// The sides of an upright box in the world.
typedef enum SolidSide {
    SOLID_SIDE_LEFT = 1,
    SOLID_SIDE_TOP = 2,
    SOLID_SIDE_RIGHT = 4,
    SOLID_SIDE_BOTTOM = 8,
} SolidSide;

// A convex polygon with an area.
typedef struct Solid {
    // The tilemap's.
    Block block;
    // Clockwise on the screen, so the edge from a to b faces (b.y - a.y, a.x - b.x).
    Point points[SOLID_POINT_LIMIT];
    uint32_t point_count;
    Box bounds;
    // Solid only to what comes down on it from above.
    bool is_one_way;
    // It fills `bounds`. Its points then start at the top left.
    bool is_box;
    // For a box that fills its cell, the sides that a neighbour covers wholly: seams, which nothing
    // should catch on. A one-way neighbour covers only the left or right side of a one-way box.
    uint8_t covered_sides;
} Solid;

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
