#include "gfx/triangulate.h"

#include "base/array.h"
#include "base/error.h"

// Each ear is checked against every inward corner.
enum {
    POINT_LIMIT = 10000
};

typedef struct Link {
    uint32_t previous, next;
    // The next of the corners that turn inward, or `count` after the last.
    uint32_t next_inward;
    bool is_cut;
} Link;

typedef struct Ring {
    const double *points;
    uint32_t count;
    // 1 or -1, so that outward corners turn by a positive amount.
    double winding;
    uint32_t first_inward;
    Link *links;
} Ring;

// Twice the triangle's signed area.
static double turn(const double *points, size_t a, size_t b, size_t c) {
    const double *p = points + 2 * a;
    const double *q = points + 2 * b;
    const double *r = points + 2 * c;
    return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);
}

static bool is_same(const double *points, size_t a, size_t b) {
    return points[2 * a] == points[2 * b] && points[2 * a + 1] == points[2 * b + 1];
}

bool triangulate_is_convex(const double *points, size_t count) {
    bool turns_left = false;
    bool turns_right = false;
    for (size_t before = count - 2, at = count - 1, after = 0; after < count; after++) {
        double amount = turn(points, before, at, after);
        // A repeated point hides its corner's turn.
        bool is_unknown = is_same(points, at, after);
        turns_left |= amount < 0 || is_unknown;
        turns_right |= amount > 0 || is_unknown;
        before = at;
        at = after;
    }
    return !turns_left || !turns_right;
}

static double corner_turn(const Ring *ring, uint32_t at) {
    return ring->winding * turn(ring->points, ring->links[at].previous, at, ring->links[at].next);
}

static bool is_inside(const Ring *ring, uint32_t point, uint32_t a, uint32_t b, uint32_t c) {
    const double *points = ring->points;
    return ring->winding * turn(points, a, b, point) >= 0 &&
           ring->winding * turn(points, b, c, point) >= 0 &&
           ring->winding * turn(points, c, a, point) >= 0 && !is_same(points, point, a) &&
           !is_same(points, point, b) && !is_same(points, point, c);
}

static bool is_ear(Ring *ring, uint32_t at) {
    double amount = corner_turn(ring, at);
    if (amount <= 0) {
        return amount == 0;
    }
    const Link *link = &ring->links[at];
    for (uint32_t *inward = &ring->first_inward; *inward < ring->count;) {
        Link *other = &ring->links[*inward];
        if (other->is_cut) {
            *inward = other->next_inward;
        } else if (is_inside(ring, *inward, link->previous, at, link->next)) {
            return false;
        } else {
            inward = &other->next_inward;
        }
    }
    return true;
}

static void link_ring(Ring *ring) {
    double area = 0;
    for (uint32_t i = 0; i < ring->count; i++) {
        ring->links[i] =
            (Link){(i + ring->count - 1) % ring->count, (i + 1) % ring->count, 0, false};
        area += turn(ring->points, 0, i, ring->links[i].next);
    }
    ring->winding = area < 0 ? -1 : 1;
    ring->first_inward = ring->count;
    for (uint32_t i = 0; i < ring->count; i++) {
        if (corner_turn(ring, i) <= 0) {
            ring->links[i].next_inward = ring->first_inward;
            ring->first_inward = i;
        }
    }
}

bool triangulate(const double *points, size_t count,
                 void (*emit)(const double *points, size_t a, size_t b, size_t c)) {
    static ARRAY(Link) links;
    if (count > POINT_LIMIT) {
        return error_set("a concave polygon has more points than the limit of %d", POINT_LIMIT);
    }
    if (!ARRAY_RESERVE(links, count)) {
        return false;
    }
    Ring ring = {.points = points, .count = (uint32_t)count, .links = links.items};
    link_ring(&ring);
    // Edges that cross leave no ear. Patience is limited, so that the work stays bounded then.
    size_t patience = 20 * count + 10000;
    uint32_t at = 0;
    uint32_t misses = 0;
    for (uint32_t left = ring.count; left > 2;) {
        Link *link = &ring.links[at];
        if (misses < left && patience > 0 && !is_ear(&ring, at)) {
            patience -= corner_turn(&ring, at) > 0;
            misses++;
            at = link->next;
            continue;
        }
        if (corner_turn(&ring, at) > 0) {
            emit(points, link->previous, at, link->next);
        }
        link->is_cut = true;
        ring.links[link->previous].next = link->next;
        ring.links[link->next].previous = link->previous;
        at = link->previous;
        misses = 0;
        left--;
    }
    return true;
}
