#include "systems/tilemap/pieces.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/polygon.h"

// A length, or twice a triangle's area, that is none to speak of.
#define FLAT 1e-6

// Where one outline's pieces go.
typedef struct Adding {
    Pieces *pieces;
    MapOutline outline;
} Adding;

static bool add_piece(const Point *points, uint32_t count, void *context) {
    const Adding *adding = context;
    Pieces *pieces = adding->pieces;
    Piece piece = {
        {pieces->points.count, count}, adding->outline.is_one_way, adding->outline.is_spawned};
    bool is_added = true;
    for (uint32_t i = 0; is_added && i < count; i++) {
        is_added = ARRAY_PUSH(pieces->points, points[i]);
    }
    return is_added && ARRAY_PUSH(pieces->list, piece);
}

// Each strip hangs below its line, so that what stands on it stands on the line.
static bool add_line(const Point *points, uint32_t count, Adding *adding) {
    bool is_added = true;
    for (uint32_t i = 1; is_added && i < count; i++) {
        bool runs_right = points[i - 1].x <= points[i].x;
        Point a = points[runs_right ? i - 1 : i];
        Point b = points[runs_right ? i : i - 1];
        double length = hypot(b.x - a.x, b.y - a.y);
        if (length >= FLAT) {
            Point down = {(a.y - b.y) / length, (b.x - a.x) / length};
            const Point strip[] = {
                a, b, {b.x + down.x, b.y + down.y}, {a.x + down.x, a.y + down.y}};
            is_added = add_piece(strip, COUNT_OF(strip), adding);
        }
    }
    return is_added;
}

bool pieces_add(Pieces *pieces, const MapFile *file, MapOutline outline, const Affine *place) {
    uint32_t count = outline.points.count;
    if (count > MAP_OUTLINE_POINT_LIMIT) {
        return error_set("a solid shape has more than the limit of %d points",
                         MAP_OUTLINE_POINT_LIMIT);
    }
    Point points[MAP_OUTLINE_POINT_LIMIT];
    for (uint32_t i = 0; i < count; i++) {
        Point point = file->points.items[outline.points.first + i];
        points[i] = affine_apply(place, point.x, point.y);
    }
    Adding adding = {pieces, outline};
    if (outline.is_line) {
        return add_line(points, count, &adding);
    }
    Splitter splitter = {.take = add_piece, .context = &adding, .flat_area = FLAT};
    return count < 3 || polygon_split(points, count, &splitter);
}

void pieces_free(Pieces *pieces) {
    memory_free(pieces->list.items);
    memory_free(pieces->points.items);
    *pieces = (Pieces){0};
}
