#pragma once

#include "base/api.h"

ENGINE typedef enum DrawMode {
    DRAW_MODE_FILL,
    DRAW_MODE_LINE,
} DrawMode;

ENGINE typedef enum ArcType {
    ARC_TYPE_PIE,
    ARC_TYPE_OPEN,
    ARC_TYPE_CLOSED,
} ArcType;

// Draws a rectangle, with round corners if it has a radius.
API Status draw_rectangle(DrawMode mode, double x, double y, double width, double height,
                          double radius_x OR(0), double radius_y OR(NAN));

// Draws a circle, or with `segments` a regular polygon.
API Status draw_circle(DrawMode mode, double x, double y, double radius, double segments OR(0));

// Draws an ellipse around a point.
API Status draw_ellipse(DrawMode mode, double x, double y, double radius_x, double radius_y,
                        double segments OR(0));

// Draws a part of a circle, from one angle to another. The type may also follow the mode.
API Status draw_arc(DrawMode mode, ArcType type, double x, double y, double radius, double from,
                    double to, double segments OR(0));

// Draws a polygon, which may be concave, through x1, y1, x2, y2 and so on.
API Status draw_polygon(DrawMode mode, const double *points, size_t points_count);

// Draws a line through x1, y1, x2, y2 and so on.
API Status draw_line(const double *points, size_t points_count);

// Draws a square of the point size at each of x1, y1, x2, y2 and so on.
API Status draw_points(const double *points, size_t points_count);
