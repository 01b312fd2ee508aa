#include "systems/collision/outline.h"

#include "base/error.h"
#include "base/memory.h"

static cpVect point_of(const List *points, size_t index) {
    size_t first = index * 2 % points->count;
    return cpv(points->numbers[first], points->numbers[first + 1]);
}

// Positive if the points go clockwise.
static double doubled_area(const List *points) {
    double area = 0;
    for (uint32_t i = 0; i < points->count / 2; i++) {
        area += cpvcross(point_of(points, i), point_of(points, i + 1));
    }
    return area;
}

static bool check_polygon(const List *points) {
    uint32_t count = points->count / 2;
    if (points->count % 2 || count < 3 || count > OUTLINE_POINT_LIMIT) {
        return error_set("points must hold x and y for 3 to %d corners", OUTLINE_POINT_LIMIT);
    }
    double area = doubled_area(points);
    if (area == 0 || !isfinite(area)) {
        return error_set("points must go round an area");
    }
    for (uint32_t edge = 0; edge < count; edge++) {
        cpVect from = point_of(points, edge);
        cpVect along = path_of(cpvsub(point_of(points, edge + 1), from)).direction;
        for (uint32_t i = 0; i < count; i++) {
            double inside = cpvcross(along, cpvsub(point_of(points, i), from)) * copysign(1, area);
            if (inside < -SHAPE_TOLERANCE) {
                return error_set("points must make a convex polygon: split it over child blocks");
            }
        }
    }
    return true;
}

bool outline_prepare(Collider *collider) {
    const List *points = collider->points;
    if (points && !check_polygon(points)) {
        return false;
    }
    if (collider->shape == COLLIDER_SHAPE_POLYGON && !points) {
        return error_set("a polygon needs points");
    }
    if (collider->shape == COLLIDER_SHAPE_CIRCLE) {
        return true;
    }
    size_t count = points && points->count > 8 ? points->count / 2 : 4;
    ShapeCorner *corners = memory_resize(collider->corners, count * sizeof(ShapeCorner));
    collider->corners = corners ? corners : collider->corners;
    return corners != NULL;
}

static Shape polygon_of(Collider *collider, const cpVect *points, uint32_t count, bool reverses) {
    for (uint32_t i = 0; i < count; i++) {
        collider->corners[reverses ? count - 1 - i : i].at =
            vector_turned(&collider->pose, points[i]);
    }
    return (Shape){.corners = collider->corners, .count = shape_close(collider->corners, count)};
}

// The straight part lies along the longer side.
static Shape capsule_of(Collider *collider, cpVect scale) {
    bool is_upright = collider->height * scale.y > collider->width * scale.x;
    double radius = cpfmin(collider->width * scale.x, collider->height * scale.y) / 2;
    cpVect end = is_upright ? cpv(0, collider->height / 2 - radius / scale.y)
                            : cpv(collider->width / 2 - radius / scale.x, 0);
    Shape shape = polygon_of(collider, (cpVect[]){end, cpvneg(end)}, 2, false);
    shape.radius = radius;
    return shape.count == 2 ? shape : shape_circle(cpvzero, radius);
}

static Shape shape_of(Collider *collider, double determinant) {
    const Affine *pose = &collider->pose;
    if (collider->shape == COLLIDER_SHAPE_BOX) {
        double x = collider->width / 2;
        double y = collider->height / 2;
        const cpVect points[] = {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
        return polygon_of(collider, points, 4, determinant < 0);
    }
    if (collider->shape == COLLIDER_SHAPE_POLYGON) {
        const List *list = collider->points;
        return polygon_of(collider, (const cpVect *)list->numbers, list->count / 2,
                          determinant * doubled_area(list) < 0);
    }
    cpVect scale = cpv(cpvlength(cpv(pose->a, pose->b)), cpvlength(cpv(pose->c, pose->d)));
    if (collider->shape == COLLIDER_SHAPE_CAPSULE) {
        return capsule_of(collider, scale);
    }
    return shape_circle(cpvzero, collider->radius * cpfmax(scale.x, scale.y));
}

bool outline_build(Collider *collider) {
    const Affine *pose = &collider->pose;
    double determinant = affine_determinant(pose);
    if (determinant == 0 || !isfinite(determinant)) {
        return false;
    }
    collider->placed = shape_of(collider, determinant);
    if (collider->placed.count < 3 && !(collider->placed.radius > 0)) {
        return false;
    }
    collider->extent = shape_bounds(&collider->placed);
    return true;
}
