#include "systems/tilemap/solid.h"

// Convex and with four points, it fills its bounds if each side is level or upright.
static bool is_box(const Solid *solid) {
    bool is_square = solid->point_count == 4;
    for (uint32_t i = 0; is_square && i < 4; i++) {
        Point a = solid->points[i];
        Point b = solid->points[(i + 1) % 4];
        is_square = solid_is_near(a.x, b.x) || solid_is_near(a.y, b.y);
    }
    return is_square;
}

bool solid_shape(Solid *solid, const Point *points, uint32_t count, const Affine *place) {
    double stretch = affine_determinant(place);
    solid->point_count = count;
    for (uint32_t i = 0; i < count; i++) {
        solid->points[stretch < 0 ? count - 1 - i : i] =
            affine_apply(place, points[i].x, points[i].y);
    }
    Box box = box_around(solid->points, count);
    solid->bounds = box;
    solid->is_box = is_box(solid);
    solid->covered_sides = 0;
    if (solid->is_box) {
        solid->points[0] = (Point){box.left, box.top};
        solid->points[1] = (Point){box.right, box.top};
        solid->points[2] = (Point){box.right, box.bottom};
        solid->points[3] = (Point){box.left, box.bottom};
    }
    double area = (box.right - box.left) * (box.bottom - box.top);
    return stretch != 0 && area > 0 && isfinite(area);
}
