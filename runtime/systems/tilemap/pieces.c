#include "systems/tilemap/pieces.h"

#include "base/error.h"
#include "base/memory.h"

// Twice a triangle's area, in square pixels, below which it is a straight line.
#define FLAT 1e-6

// What is left of a polygon, clockwise.
typedef struct Ring {
    Point points[MAP_OUTLINE_POINT_LIMIT];
    uint32_t count;
} Ring;

// Positive for a turn clockwise on the screen.
static double turn(Point a, Point b, Point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static Point ring_at(const Ring *ring, uint32_t place) {
    return ring->points[place % ring->count];
}

static void ring_remove(Ring *ring, uint32_t place) {
    ring->count--;
    memmove(ring->points + place, ring->points + place + 1, (ring->count - place) * sizeof(Point));
}

static double turn_at(const Ring *ring, uint32_t place) {
    return turn(ring_at(ring, place + ring->count - 1), ring_at(ring, place),
                ring_at(ring, place + 1));
}

static void remove_flat_corners(Ring *ring) {
    for (uint32_t i = ring->count; i > 0 && ring->count >= 3; i--) {
        if (fabs(turn_at(ring, i - 1)) < FLAT) {
            ring_remove(ring, i - 1);
        }
    }
}

// Whether cutting off the corner leaves the rest whole.
static bool is_ear(const Ring *ring, uint32_t place) {
    Point a = ring_at(ring, place + ring->count - 1);
    Point b = ring_at(ring, place);
    Point c = ring_at(ring, place + 1);
    bool is_clear = turn(a, b, c) >= FLAT;
    for (const Point *p = ring->points; is_clear && p < ring->points + ring->count; p++) {
        is_clear = turn(a, b, *p) < 0 || turn(b, c, *p) < 0 || turn(c, a, *p) < 0 ||
                   point_equals(*p, a) || point_equals(*p, b) || point_equals(*p, c);
    }
    return is_clear;
}

static bool add_piece(Pieces *pieces, const Point *points, uint32_t count, MapOutline outline) {
    Piece piece = {{pieces->points.count, count}, outline.is_one_way, outline.is_spawned};
    bool is_added = true;
    for (uint32_t i = 0; is_added && i < count; i++) {
        is_added = ARRAY_PUSH(pieces->points, points[i]);
    }
    return is_added && ARRAY_PUSH(pieces->list, piece);
}

// Cuts off an ear, and those that follow it for as long as they make a convex fan.
static bool cut_fan(Pieces *pieces, Ring *ring, uint32_t place, MapOutline outline) {
    Point fan[SOLID_POINT_LIMIT] = {ring_at(ring, place + ring->count - 1), ring_at(ring, place)};
    uint32_t count = 2;
    do {
        fan[count++] = ring_at(ring, place + 1);
        ring_remove(ring, place);
        place %= ring->count;
    } while (ring->count >= 3 && count < SOLID_POINT_LIMIT &&
             turn(fan[count - 2], fan[count - 1], ring_at(ring, place + 1)) >= FLAT &&
             turn(ring_at(ring, place + 1), fan[0], fan[1]) >= FLAT && is_ear(ring, place));
    return add_piece(pieces, fan, count, outline);
}

static void make_clockwise(Ring *ring) {
    double area = 0;
    for (uint32_t i = 2; i < ring->count; i++) {
        area += turn(ring->points[0], ring->points[i - 1], ring->points[i]);
    }
    for (uint32_t i = 0; area < 0 && i < ring->count / 2; i++) {
        Point point = ring->points[i];
        ring->points[i] = ring->points[ring->count - 1 - i];
        ring->points[ring->count - 1 - i] = point;
    }
}

static bool add_polygon(Pieces *pieces, Ring *ring, MapOutline outline) {
    make_clockwise(ring);
    remove_flat_corners(ring);
    // The search goes on from the last ear, so that it does not try the same corners each time.
    for (uint32_t place = 1, misses = 0; ring->count >= 3; place++) {
        place %= ring->count;
        if (is_ear(ring, place)) {
            if (!cut_fan(pieces, ring, place, outline)) {
                return false;
            }
            remove_flat_corners(ring);
            misses = 0;
        } else if (++misses > ring->count) {
            return error_set("a solid polygon crosses itself near %g, %g", ring->points[0].x,
                             ring->points[0].y);
        }
    }
    return true;
}

// Each strip hangs below its line, so that what stands on it stands on the line.
static bool add_line(Pieces *pieces, const Ring *ring, MapOutline outline) {
    bool is_added = true;
    for (uint32_t i = 1; is_added && i < ring->count; i++) {
        bool runs_right = ring->points[i - 1].x <= ring->points[i].x;
        Point a = ring->points[runs_right ? i - 1 : i];
        Point b = ring->points[runs_right ? i : i - 1];
        double length = hypot(b.x - a.x, b.y - a.y);
        if (length >= FLAT) {
            Point down = {(a.y - b.y) / length, (b.x - a.x) / length};
            const Point strip[] = {
                a, b, {b.x + down.x, b.y + down.y}, {a.x + down.x, a.y + down.y}};
            is_added = add_piece(pieces, strip, COUNT_OF(strip), outline);
        }
    }
    return is_added;
}

bool pieces_add(Pieces *pieces, const MapFile *file, MapOutline outline, const Affine *place) {
    if (outline.points.count > MAP_OUTLINE_POINT_LIMIT) {
        return error_set("a solid shape has more than the limit of %d points",
                         MAP_OUTLINE_POINT_LIMIT);
    }
    Ring ring;
    for (ring.count = 0; ring.count < outline.points.count; ring.count++) {
        Point point = file->points.items[outline.points.first + ring.count];
        ring.points[ring.count] = affine_apply(place, point.x, point.y);
    }
    return outline.is_line ? add_line(pieces, &ring, outline) : add_polygon(pieces, &ring, outline);
}

void pieces_free(Pieces *pieces) {
    memory_free(pieces->list.items);
    memory_free(pieces->points.items);
    *pieces = (Pieces){0};
}
