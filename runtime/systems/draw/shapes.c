#include "systems/draw/shapes.h"

#include "base/error.h"
#include "gfx/shapes.h"
#include "gfx/stroke.h"

enum {
    SEGMENT_LIMIT = 2048,
    // In pixels.
    LARGEST_OUTLINE_QUAD = 96 * 96,
};

// How many pixels a curve's segments may stray from it.
static const double FLATNESS = 0.2;

typedef struct Path {
    size_t count;
    // Room for the four corners of a box, each with both of its ends.
    double points[2 * (SEGMENT_LIMIT + 8)];
} Path;

static Path path;

static void add_point(double x, double y) {
    path.points[2 * path.count] = x;
    path.points[2 * path.count + 1] = y;
    path.count++;
}

// How many segments make a sweep look round, unless the script has asked for a number.
static int count_segments(double asked, Point radii, double sweep) {
    double pixels = fmax(fabs(radii.x), fabs(radii.y)) * pen_scale();
    double whole_turn = fmax(8, TAU * sqrt(pixels / (8 * FLATNESS)));
    return (int)clamp(asked > 0 ? asked : ceil(whole_turn * fabs(sweep) / TAU), 1, SEGMENT_LIMIT);
}

// Adds `count` points, `step` apart, by turning a vector rather than by a sine for each.
static void add_curve(Point centre, Point radii, double from, double step, int count) {
    Point turn = {cos(step), sin(step)};
    Point direction = from == 0 ? (Point){1, 0} : (Point){cos(from), sin(from)};
    for (int i = 0; i < count; i++) {
        add_point(centre.x + direction.x * radii.x, centre.y + direction.y * radii.y);
        direction = (Point){direction.x * turn.x - direction.y * turn.y,
                            direction.x * turn.y + direction.y * turn.x};
    }
}

static void draw_path(DrawMode mode, bool is_closed) {
    if (mode == DRAW_MODE_FILL) {
        shapes_fill_fan(path.points, path.count);
    } else {
        stroke_path(path.points, path.count, is_closed, false);
    }
}

// One quad is less work than many segments, until the empty pixels inside it outweigh them.
static bool outline_as_one_quad(Box box, Point radii) {
    double scale = pen_scale();
    double pixels = (box.right - box.left) * (box.bottom - box.top) * scale * scale;
    if (radii.x != radii.y || pixels > LARGEST_OUTLINE_QUAD) {
        return false;
    }
    shapes_outline_round(box, radii.x);
    return true;
}

static void outline_round_box(Box box, Point radii) {
    if (outline_as_one_quad(box, radii)) {
        return;
    }
    const Point centres[] = {
        {box.right - radii.x, box.bottom - radii.y},
        {box.left + radii.x, box.bottom - radii.y},
        {box.left + radii.x, box.top + radii.y},
        {box.right - radii.x, box.top + radii.y},
    };
    int segments = (int)fmin(count_segments(0, radii, TAU / 4), SEGMENT_LIMIT / 4.0);
    path.count = 0;
    for (int i = 0; i < 4; i++) {
        // Where two corners meet, the first leaves the shared point to the second.
        Point next = centres[(i + 1) % 4];
        bool meets_next = fabs(next.x - centres[i].x) + fabs(next.y - centres[i].y) < 1e-6;
        add_curve(centres[i], radii, i * TAU / 4, TAU / 4 / segments, segments + !meets_next);
    }
    draw_path(DRAW_MODE_LINE, true);
}

static void draw_round_box(DrawMode mode, Box box, Point radii) {
    if (mode == DRAW_MODE_FILL) {
        shapes_fill_round(box, radii);
    } else {
        outline_round_box(box, radii);
    }
}

static Box box_between(double x, double y, double other_x, double other_y) {
    return (Box){x < other_x ? x : other_x, y < other_y ? y : other_y, x < other_x ? other_x : x,
                 y < other_y ? other_y : y};
}

Status draw_rectangle(DrawMode mode, double x, double y, double width, double height,
                      double radius_x, double radius_y) {
    if (!pen_check()) {
        return false;
    }
    Box box = box_between(x, y, x + width, y + height);
    Point radii = {clamp(radius_x, 0, fabs(width) / 2),
                   clamp(isnan(radius_y) ? radius_x : radius_y, 0, fabs(height) / 2)};
    if (radii.x > 0 && radii.y > 0) {
        draw_round_box(mode, box, radii);
    } else if (mode == DRAW_MODE_FILL) {
        shapes_fill_box(box);
    } else {
        const double corners[] = {box.left,  box.top,    box.right, box.top,
                                  box.right, box.bottom, box.left,  box.bottom};
        stroke_path(corners, 4, true, true);
    }
    return true;
}

Status draw_circle(DrawMode mode, double x, double y, double radius, double segments) {
    return draw_ellipse(mode, x, y, radius, radius, segments);
}

Status draw_ellipse(DrawMode mode, double x, double y, double radius_x, double radius_y,
                    double segments) {
    if (!pen_check()) {
        return false;
    }
    Point radii = {fabs(radius_x), fabs(radius_y)};
    Box box = {x - radii.x, y - radii.y, x + radii.x, y + radii.y};
    if (segments > 0) {
        int count = count_segments(segments, radii, TAU);
        path.count = 0;
        add_curve((Point){x, y}, radii, 0, TAU / count, count);
        draw_path(mode, true);
    } else if (radii.x > 0 && radii.y > 0) {
        draw_round_box(mode, box, radii);
    }
    return true;
}

Status draw_arc(DrawMode mode, ArcType type, double x, double y, double radius, double from,
                double to, double segments) {
    double sweep = to - from;
    if (fabs(sweep) >= TAU) {
        return draw_circle(mode, x, y, radius, segments);
    }
    if (!pen_check() || sweep == 0) {
        return pen.is_down;
    }
    Point radii = {radius, radius};
    int count = count_segments(segments, radii, sweep);
    path.count = 0;
    if (type == ARC_TYPE_PIE) {
        add_point(x, y);
    }
    add_curve((Point){x, y}, radii, from, sweep / count, count + 1);
    draw_path(mode, type != ARC_TYPE_OPEN);
    return true;
}

static bool check_points(size_t number_count, size_t fewest) {
    if (number_count % 2 != 0 || number_count < 2 * fewest) {
        return error_set("it takes x and y for each of %zu points or more, not %zu numbers", fewest,
                         number_count);
    }
    return pen_check();
}

Status draw_polygon(DrawMode mode, const double *points, size_t points_count) {
    if (!check_points(points_count, 3)) {
        return false;
    }
    if (mode == DRAW_MODE_FILL) {
        return shapes_fill_polygon(points, points_count / 2);
    }
    stroke_path(points, points_count / 2, true, false);
    return true;
}

Status draw_line(const double *points, size_t points_count) {
    if (!check_points(points_count, 2)) {
        return false;
    }
    bool is_upright = points_count == 4 && (points[0] == points[2] || points[1] == points[3]);
    stroke_path(points, points_count / 2, false, is_upright);
    return true;
}

Status draw_points(const double *points, size_t points_count) {
    if (!check_points(points_count, 0)) {
        return false;
    }
    // As in LÖVE, the transform moves points and does not resize them.
    double reach = pen.point_size / 2 / affine_scale(&pen.transform) / affine_scale(&batch.view);
    for (const double *point = points; point < points + points_count; point += 2) {
        shapes_fill_box(
            (Box){point[0] - reach, point[1] - reach, point[0] + reach, point[1] + reach});
    }
    return true;
}
