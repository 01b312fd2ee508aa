// Filled shapes, drawn with the pen. Points are x and y in turn, in the script's coordinates.
#pragma once

#include "gfx/pen.h"

void shapes_fill_box(Box box);

// A box with elliptical corners. Radii of half its size make an ellipse.
void shapes_fill_round(Box box, Point radii);

// A rim of the line width around such a box, whose corners are circular.
void shapes_outline_round(Box box, double radius);

// Triangles from the first point to each further edge.
void shapes_fill_fan(const double *points, size_t count);

// Any simple polygon.
bool shapes_fill_polygon(const double *points, size_t count);

// A QUAD_STRIP, whose corners are in the quads' coordinates. `reach` and `half_width` are pixels
// from its middle to its top edge, and to the edge of the line in it; 0 gives hard edges.
static inline void shapes_add_strip(Point top_left, Point top_right, Point bottom_left,
                                    Point bottom_right, double reach, double half_width) {
    Quad *quad = batch_next(NULL);
    quad->corners[0] = (Corner){(float)top_left.x, (float)top_left.y};
    quad->corners[1] = (Corner){(float)top_right.x, (float)top_right.y};
    quad->corners[2] = (Corner){(float)bottom_left.x, (float)bottom_left.y};
    quad->angle = 0;
    quad->texels =
        (Texels){(float)bottom_right.x, (float)bottom_right.y, (float)reach, (float)half_width};
    quad->tint = pen.tint;
    quad->kind = QUAD_STRIP;
    batch.has_shapes = true;
}
