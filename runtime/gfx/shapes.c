#include "gfx/shapes.h"

#include "base/polygon.h"

#include <float.h>

void shapes_fill_box(Box box) {
    Quad *quad = batch_next(NULL);
    quad_place(quad, &pen.transform, box);
    quad->texels = (Texels){0};
    quad->tint = pen.tint;
    quad->kind = QUAD_SOLID;
}

static void add_round(Box box, Texels measures) {
    Quad *quad = batch_next(NULL);
    quad_place(quad, &pen.transform, box);
    quad->texels = measures;
    quad->tint = pen.tint;
    quad->kind = pen.is_smooth ? QUAD_SOFT_ROUND : QUAD_ROUND;
    batch.has_shapes = true;
}

void shapes_fill_round(Box box, Point radii) {
    // The shader knows only circular corners, so it is given a box that is squeezed to have them.
    double half_height = (box.bottom - box.top) / 2 * radii.x / radii.y;
    add_round(box, (Texels){(float)(box.right - box.left) / 2, (float)half_height, (float)radii.x,
                            FLT_MAX});
}

void shapes_outline_round(Box box, double radius) {
    double reach = pen.line_width / 2;
    box = (Box){box.left - reach, box.top - reach, box.right + reach, box.bottom + reach};
    add_round(box, (Texels){(float)(box.right - box.left) / 2, (float)(box.bottom - box.top) / 2,
                            (float)(radius + reach), (float)pen.line_width});
}

static Point place(const double *points, size_t index) {
    return affine_apply(&pen.transform, points[2 * index], points[2 * index + 1]);
}

// A strip's two triangles share the edge from its top right to its bottom left.
void shapes_fill_fan(const double *points, size_t count) {
    for (size_t i = 1; i + 1 < count; i += 2) {
        Point last = place(points, i + 2 < count ? i + 2 : i + 1);
        shapes_add_strip(place(points, i), place(points, 0), place(points, i + 1), last, 0, 0);
    }
}

static bool fill_piece(const Point *points, uint32_t count, void *context) {
    (void)context;
    shapes_fill_fan((const double *)points, count);
    return true;
}

bool shapes_fill_polygon(const double *points, size_t count) {
    const Point *corners = (const Point *)points;
    if (polygon_is_convex(corners, count)) {
        shapes_fill_fan(points, count);
        return true;
    }
    return polygon_split(corners, count, &(Splitter){.take = fill_piece, .may_cross = true});
}
