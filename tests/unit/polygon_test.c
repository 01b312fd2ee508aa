#include "base/polygon.h"
#include "unit.h"

typedef struct Tally {
    int pieces;
    double area;
    bool has_bad_piece;
} Tally;

static double area_of(const Point *points, size_t count) {
    double doubled = 0;
    for (size_t i = 0; i < count; i++) {
        Point next = points[(i + 1) % count];
        doubled += points[i].x * next.y - points[i].y * next.x;
    }
    return doubled / 2;
}

static bool count_piece(const Point *points, uint32_t count, void *context) {
    Tally *tally = context;
    tally->pieces++;
    tally->area += area_of(points, count);
    tally->has_bad_piece |= !polygon_is_convex(points, count) || area_of(points, count) <= 0;
    return true;
}

// How many pieces it takes, or -1 unless they are convex, clockwise and of the polygon's area.
static int split(const Point *points, size_t count) {
    Tally tally = {0};
    bool is_split = polygon_split(points, count, &(Splitter){count_piece, &tally, 0, false});
    bool is_whole = tally.area == fabs(area_of(points, count));
    return is_split && is_whole && !tally.has_bad_piece ? tally.pieces : -1;
}

TEST(a_box_with_needless_points_is_one_piece) {
    const Point box[] = {{2, 0}, {0, 0}, {0, 4}, {0, 4}, {4, 4}, {4, 2}, {4, 0}, {2, 0}};
    CHECK(split(box, COUNT_OF(box)) == 1);
    const Point line[] = {{0, 0}, {1, 1}, {2, 2}, {3, 3}};
    CHECK(split(line, COUNT_OF(line)) == 0);
}

TEST(a_spike_does_not_hide_an_inward_corner) {
    const Point dart[] = {{0, 0}, {8, 0}, {8, 8}, {4, 2}, {2, 6}, {4, 2}, {0, 8}};
    for (size_t start = 0; start < COUNT_OF(dart); start++) {
        Point turned[COUNT_OF(dart)];
        for (size_t i = 0; i < COUNT_OF(dart); i++) {
            turned[i] = dart[(start + i) % COUNT_OF(dart)];
        }
        CHECK(split(turned, COUNT_OF(turned)) > 1);
    }
}

// Its only ears are at its two ends.
TEST(a_long_spiral_is_split) {
    static const Point ways[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    static Point spiral[2000];
    for (size_t i = 0; i < COUNT_OF(spiral) / 2; i++) {
        Point way = ways[i % 4];
        double reach = 4 + (double)i;
        spiral[i] = (Point){way.x * reach, way.y * reach};
        spiral[COUNT_OF(spiral) - 1 - i] = (Point){way.x * (reach + 1), way.y * (reach + 1)};
    }
    CHECK(split(spiral, COUNT_OF(spiral)) > 1);
}

TEST(edges_that_cross_fail_unless_they_may) {
    const Point bow[] = {{0, 0}, {4, -4}, {4, 0}, {0, -4}};
    Tally tally = {0};
    CHECK(!polygon_split(bow, COUNT_OF(bow), &(Splitter){count_piece, &tally, 0, false}));
    CHECK(polygon_split(bow, COUNT_OF(bow), &(Splitter){count_piece, &tally, 0, true}));
    CHECK(!tally.has_bad_piece);
}
