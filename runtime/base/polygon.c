#include "base/polygon.h"

#include "base/array.h"
#include "base/error.h"

// Each ear is checked against every inward corner.
enum {
    POINT_LIMIT = 10000,
    NO_CORNER = POINT_LIMIT,
};

typedef struct Corner {
    Point at;
    uint32_t previous, next;
    // In the list of those that have been found not to turn outward.
    uint32_t next_inward;
    bool is_listed, is_cut;
} Corner;

// What is left of a polygon, clockwise.
typedef struct Ring {
    Corner *corners;
    uint32_t count;
    uint32_t first_inward;
    double flat_area;
} Ring;

// Twice the triangle's area, which is positive for a turn clockwise on the screen.
static double turn(Point a, Point b, Point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

bool polygon_is_convex(const Point *points, size_t count) {
    bool turns_left = false;
    bool turns_right = false;
    for (size_t before = count - 2, at = count - 1, after = 0; after < count; after++) {
        double amount = turn(points[before], points[at], points[after]);
        // A repeated point hides its corner's turn.
        bool is_unknown = point_equals(points[at], points[after]);
        turns_left |= amount < 0 || is_unknown;
        turns_right |= amount > 0 || is_unknown;
        before = at;
        at = after;
    }
    return !turns_left || !turns_right;
}

static Corner *previous_of(const Ring *ring, const Corner *corner) {
    return &ring->corners[corner->previous];
}

static Corner *next_of(const Ring *ring, const Corner *corner) {
    return &ring->corners[corner->next];
}

static double turn_at(const Ring *ring, const Corner *corner) {
    return turn(previous_of(ring, corner)->at, corner->at, next_of(ring, corner)->at);
}

static bool is_flat(const Ring *ring, const Corner *corner) {
    return fabs(turn_at(ring, corner)) <= ring->flat_area;
}

static bool is_outward(const Ring *ring, const Corner *corner) {
    return turn_at(ring, corner) > ring->flat_area;
}

static void list_if_inward(Ring *ring, Corner *corner) {
    if (!corner->is_listed && !is_outward(ring, corner)) {
        corner->is_listed = true;
        corner->next_inward = ring->first_inward;
        ring->first_inward = (uint32_t)(corner - ring->corners);
    }
}

static void cut_off(Ring *ring, Corner *corner) {
    corner->is_cut = true;
    previous_of(ring, corner)->next = corner->next;
    next_of(ring, corner)->previous = corner->previous;
    ring->count--;
    // A spike that has no width hides which way the corners at its foot turn.
    list_if_inward(ring, previous_of(ring, corner));
    list_if_inward(ring, next_of(ring, corner));
}

static bool is_in_triangle(Point point, Point a, Point b, Point c) {
    return turn(a, b, point) >= 0 && turn(b, c, point) >= 0 && turn(c, a, point) >= 0 &&
           !point_equals(point, a) && !point_equals(point, b) && !point_equals(point, c);
}

// Whether cutting off the corner leaves the rest whole.
static bool is_ear(Ring *ring, const Corner *corner) {
    if (!is_outward(ring, corner)) {
        return false;
    }
    Point before = previous_of(ring, corner)->at;
    Point after = next_of(ring, corner)->at;
    for (uint32_t *link = &ring->first_inward; *link != NO_CORNER;) {
        Corner *inward = &ring->corners[*link];
        if (inward->is_cut) {
            *link = inward->next_inward;
        } else if (is_in_triangle(inward->at, before, corner->at, after)) {
            return false;
        } else {
            link = &inward->next_inward;
        }
    }
    return true;
}

// Cuts off a corner, and the ears that follow it for as long as they make a convex fan.
static bool cut_fan(Ring *ring, Corner *corner, const Splitter *splitter) {
    // Not an initializer, which would clear the rest of it for every piece.
    Point fan[POLYGON_PIECE_POINT_LIMIT];
    fan[0] = previous_of(ring, corner)->at;
    fan[1] = corner->at;
    uint32_t count = 2;
    bool stays_convex;
    do {
        cut_off(ring, corner);
        corner = next_of(ring, corner);
        fan[count++] = corner->at;
        Point further = next_of(ring, corner)->at;
        stays_convex = turn(fan[count - 2], corner->at, further) > ring->flat_area &&
                       turn(further, fan[0], fan[1]) > ring->flat_area;
    } while (stays_convex && ring->count > 2 && count < COUNT_OF(fan) && is_ear(ring, corner));
    return splitter->take(fan, count, splitter->context);
}

// Leaves out the flat corners. Returns the first of the others.
static Corner *fill_ring(Ring *ring, const Point *points) {
    const uint32_t count = ring->count;
    double area = 0;
    for (uint32_t i = 2; i < count; i++) {
        area += turn(points[0], points[i - 1], points[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        ring->corners[i] = (Corner){.at = points[area < 0 ? count - 1 - i : i],
                                    .previous = i > 0 ? i - 1 : count - 1,
                                    .next = i + 1 < count ? i + 1 : 0};
    }
    Corner *first = NULL;
    for (uint32_t i = count; i > 0; i--) {
        Corner *corner = &ring->corners[i - 1];
        if (ring->count > 2 && is_flat(ring, corner)) {
            cut_off(ring, corner);
        } else {
            list_if_inward(ring, corner);
            first = corner;
        }
    }
    return first;
}

bool polygon_split(const Point *points, size_t count, const Splitter *splitter) {
    static ARRAY(Corner) corners;
    if (count > POINT_LIMIT) {
        return error_set("a concave polygon has more points than the limit of %d", POINT_LIMIT);
    }
    if (!ARRAY_RESERVE(corners, count)) {
        return false;
    }
    Ring ring = {corners.items, (uint32_t)count, NO_CORNER, splitter->flat_area};
    Corner *corner = next_of(&ring, fill_ring(&ring, points));
    // Edges that cross leave no ear. Patience is limited, so that the work stays bounded then.
    size_t patience = 20 * count + 10000;
    uint32_t misses = 0;
    while (ring.count > 2) {
        if (!is_flat(&ring, corner) && !is_ear(&ring, corner)) {
            if (misses < ring.count && patience > 0) {
                patience -= is_outward(&ring, corner);
                misses++;
                corner = next_of(&ring, corner);
                continue;
            }
            if (!splitter->may_cross) {
                return error_set("a polygon crosses itself near %g, %g", corner->at.x,
                                 corner->at.y);
            }
        }
        if (!is_outward(&ring, corner)) {
            cut_off(&ring, corner);
        } else if (!cut_fan(&ring, corner, splitter)) {
            return false;
        }
        // Only the corners beside a cut can have become ears.
        corner = previous_of(&ring, corner);
        // A spike left there would pass for the side of an ear.
        while (ring.count > 2 && is_flat(&ring, next_of(&ring, corner))) {
            cut_off(&ring, next_of(&ring, corner));
        }
        misses = 0;
    }
    return true;
}
