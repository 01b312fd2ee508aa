// Splits polygons into convex pieces. A polygon has three points or more, going round either way.
#pragma once

#include "base/maths.h"

enum {
    POLYGON_PIECE_POINT_LIMIT = 16
};

typedef struct Splitter {
    // Gets each piece, clockwise on the screen. False is a failure, with an error.
    bool (*take)(const Point *points, uint32_t count, void *context);
    void *context;
    // Twice a triangle's area, up to which it is a straight line.
    double flat_area;
    // Edges that cross then give some pieces, not right ones, in place of an error.
    bool may_cross;
} Splitter;

bool polygon_is_convex(const Point *points, size_t count);

bool polygon_split(const Point *points, size_t count, const Splitter *splitter);
