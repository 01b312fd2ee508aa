// One solid shape of a tilemap.
#pragma once

#include "base/polygon.h"
#include "systems/world/block.h"

// How near two lengths are when they count as the same, in pixels.
#define SOLID_NEAR 1e-6

enum {
    SOLID_POINT_LIMIT = POLYGON_PIECE_POINT_LIMIT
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

// The side of a box that runs from one of its points to the next.
static inline SolidSide solid_side_after(uint32_t point) {
    static const SolidSide sides[] = {SOLID_SIDE_TOP, SOLID_SIDE_RIGHT, SOLID_SIDE_BOTTOM,
                                      SOLID_SIDE_LEFT};
    return sides[point % COUNT_OF(sides)];
}

static inline bool solid_is_near(double a, double b) {
    return fabs(a - b) < SOLID_NEAR;
}

// Makes it of clockwise points, as `place` moves them. False if it has no area, or is not finite.
bool solid_shape(Solid *solid, const Point *points, uint32_t count, const Affine *place);
