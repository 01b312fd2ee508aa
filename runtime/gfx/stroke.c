#include "gfx/stroke.h"

#include "gfx/shapes.h"

// A corner whose miter would be more than about four widths long is bevelled.
static const double SHARPEST_MITER = 0.03;

typedef struct Nib {
    // From the middle of the line to the edge of its quads, in the script's units and in pixels.
    double reach;
    double pixel_reach;
    double pixel_half_width;
} Nib;

typedef struct Segment {
    // Of length one, to the left of the way that it goes.
    Point normal;
    double length;
} Segment;

// The two ends of a cut across the line, in the quads' coordinates.
typedef struct Cut {
    Point left, right;
} Cut;

static Nib make_nib(bool is_upright) {
    double half_width = pen.line_width / 2;
    double scale = pen_scale();
    const Affine *view = batch_to_pixels();
    bool is_crisp = is_upright && pen.transform.b == 0 && pen.transform.c == 0 && view->b == 0 &&
                    pen.line_width * scale >= 1;
    if (!pen.is_smooth || is_crisp) {
        return (Nib){.reach = half_width};
    }
    return (Nib){half_width + 0.5 / scale, half_width * scale + 0.5, half_width * scale};
}

static Point point_at(const double *points, size_t index) {
    return (Point){points[2 * index], points[2 * index + 1]};
}

static inline Segment segment_between(Point from, Point to) {
    double dx = to.x - from.x;
    double dy = to.y - from.y;
    double length = sqrt(dx * dx + dy * dy);
    double inverse = 1 / length;
    return (Segment){{dy * inverse, -dx * inverse}, length};
}

static inline Cut cut_across(Point at, Point direction, double reach) {
    const Affine *m = &pen.transform;
    Point middle = affine_apply(m, at.x, at.y);
    double dx = (m->a * direction.x + m->c * direction.y) * reach;
    double dy = (m->b * direction.x + m->d * direction.y) * reach;
    return (Cut){{middle.x + dx, middle.y + dy}, {middle.x - dx, middle.y - dy}};
}

static inline void fill_between(Cut from, Cut to, const Nib *nib) {
    shapes_add_strip(from.left, to.left, from.right, to.right, nib->pixel_reach,
                     nib->pixel_half_width);
}

// Where the segment before a corner ends, and the one after it starts. Draws what lies between.
static inline void join(Point at, Segment before, Segment after, const Nib *nib, Cut *end,
                        Cut *start) {
    double sum = 1 + before.normal.x * after.normal.x + before.normal.y * after.normal.y;
    double sine = before.normal.x * after.normal.y - before.normal.y * after.normal.x;
    Point miter = {(before.normal.x + after.normal.x) / sum,
                   (before.normal.y + after.normal.y) / sum};
    // The inner edges may meet beyond the end of a short segment.
    bool inner_edges_meet = fabs(sine) * nib->reach <=
                            sum * (before.length < after.length ? before.length : after.length);
    if (pen.line_join == LINE_JOIN_MITER && sum > SHARPEST_MITER &&
        (inner_edges_meet || sum >= 1)) {
        *end = cut_across(at, miter, nib->reach);
        *start = *end;
        return;
    }
    *end = cut_across(at, before.normal, nib->reach);
    *start = cut_across(at, after.normal, nib->reach);
    if (pen.line_join == LINE_JOIN_NONE) {
        return;
    }
    if (inner_edges_meet && sum > SHARPEST_MITER) {
        Cut meeting = cut_across(at, miter, nib->reach);
        *(sine > 0 ? &end->right : &end->left) = sine > 0 ? meeting.right : meeting.left;
        *(sine > 0 ? &start->right : &start->left) = sine > 0 ? meeting.right : meeting.left;
    }
    fill_between(*end, *start, nib);
}

void stroke_path(const double *points, size_t count, bool is_closed, bool is_upright) {
    Point first = point_at(points, 0);
    size_t next = 1;
    while (next < count && point_equals(first, point_at(points, next))) {
        next++;
    }
    // A path that ends where it began is closed.
    while (count > next + 1 && point_equals(first, point_at(points, count - 1))) {
        count--;
        is_closed = true;
    }
    if (next == count) {
        return;
    }
    Nib nib = make_nib(is_upright);
    Point at = point_at(points, next);
    Segment segment = segment_between(first, at);
    Cut start = cut_across(first, segment.normal, nib.reach);
    Cut last_end = start;
    if (is_closed) {
        join(first, segment_between(point_at(points, count - 1), first), segment, &nib, &last_end,
             &start);
    }
    for (next++; next < count + is_closed; next++) {
        Point to = next < count ? point_at(points, next) : first;
        if (!point_equals(at, to)) {
            Segment following = segment_between(at, to);
            Cut end;
            Cut following_start;
            join(at, segment, following, &nib, &end, &following_start);
            fill_between(start, end, &nib);
            start = following_start;
            segment = following;
            at = to;
        }
    }
    fill_between(start, is_closed ? last_end : cut_across(at, segment.normal, nib.reach), &nib);
}
