#include "systems/inspect/sketch.h"

#include "gfx/stroke.h"
#include "systems/collision/outline.h"
#include "systems/draw/shapes.h"
#include "systems/draw/state.h"
#include "systems/inspect/extent.h"
#include "systems/physics/joint_record.h"
#include "systems/tilemap/solids.h"
#include "systems/transform/pose.h"

enum {
    HALF_TURN_SEGMENTS = 12,
    MARKER_RADIUS = 5,
    JOINT_RADIUS = 3,
};

static const Color STILL = {0.35, 0.9, 0.5, 0.9};
static const Color MOVING = {0.4, 0.75, 1, 0.9};
static const Color SLEEPING = {0.55, 0.6, 0.75, 0.9};
static const Color SENSOR = {1, 0.85, 0.3, 0.9};
static const Color JOINT = {1, 0.45, 0.8, 0.9};
static const Color MARKER = {0.9, 0.93, 1, 0.7};

typedef struct Trace {
    const Affine *view;
    size_t count;
    Point points[OUTLINE_POINT_LIMIT];
} Trace;

static void add_point(Trace *trace, double x, double y) {
    trace->points[trace->count++] = affine_apply(trace->view, x, y);
}

static void stroke(Trace *trace, bool is_closed) {
    stroke_path(&trace->points[0].x, trace->count, is_closed, false);
    trace->count = 0;
}

// A circle or a capsule: half a turn round each end.
static void trace_round(Trace *trace, const Shape *shape) {
    cpVect end = shape->count == 2 ? shape->corners[0].at : cpvzero;
    double start = cpvtoangle(end) - TAU / 4;
    for (int half = 0; half < 2; half++) {
        cpVect centre = cpvadd(shape->origin, half ? cpvneg(end) : end);
        for (int i = 0; i < HALF_TURN_SEGMENTS + (shape->count == 2); i++) {
            double angle = start + (half + (double)i / HALF_TURN_SEGMENTS) * TAU / 2;
            add_point(trace, centre.x + shape->radius * cos(angle),
                      centre.y + shape->radius * sin(angle));
        }
    }
}

static const Color *color_of(const Collider *collider) {
    Slot body = collider->body;
    if (collider->sensor) {
        return &SENSOR;
    }
    if (!body || body_at(body)->type == BODY_TYPE_STATIC) {
        return &STILL;
    }
    return body_at(body)->sleeping ? &SLEEPING : &MOVING;
}

// Works on a copy, since placing the collider itself between steps could change how the game goes.
static void sketch_collider(Trace *trace, Slot slot, const Box *seen) {
    ShapeCorner corners[OUTLINE_POINT_LIMIT];
    Collider copy = *collider_at(slot);
    copy.corners = corners;
    copy.pose = pose_world(collider_block(slot));
    if (!outline_build(&copy)) {
        return;
    }
    Shape *shape = &copy.placed;
    shape->origin = vector_at(&copy.pose, copy.offset_x, copy.offset_y);
    Box bounds = collider_bounds(&copy);
    if (!boxes_touch(bounds, *seen)) {
        return;
    }
    if (shape->radius > 0) {
        trace_round(trace, shape);
    }
    for (uint32_t i = 0; shape->radius == 0 && i < shape->count; i++) {
        add_point(trace, shape->origin.x + corners[i].at.x, shape->origin.y + corners[i].at.y);
    }
    draw_set_color(color_of(&copy));
    stroke(trace, true);
}

static bool sketch_solid(const Solid *solid, void *context) {
    for (uint32_t i = 0; i < solid->point_count; i++) {
        const Point *next = &solid->points[(i + 1) % solid->point_count];
        if (!(solid->covered_sides & solid_side_after(i))) {
            add_point(context, solid->points[i].x, solid->points[i].y);
            add_point(context, next->x, next->y);
            stroke(context, false);
        }
    }
    return true;
}

static void add_anchor(Trace *trace, Block block, Tuple anchor) {
    Affine pose = pose_world(block);
    const double *numbers = anchor ? tuple_numbers(anchor) : (double[]){0, 0};
    Point point = affine_apply(&pose, numbers[0], numbers[1]);
    add_point(trace, point.x, point.y);
    const Point *added = &trace->points[trace->count - 1];
    draw_circle(DRAW_MODE_FILL, added->x, added->y, JOINT_RADIUS, 0);
}

static void sketch_joint(Trace *trace, const Joint *joint, Block block) {
    Block other = block_ref_target(&joint->other);
    add_anchor(trace, block, joint->anchor);
    if (joint->other_anchor || (other && joint->type != JOINT_TYPE_PIVOT)) {
        add_anchor(trace, other, joint->other_anchor);
        stroke(trace, false);
    }
    trace->count = 0;
}

void sketch_physics(const Affine *view, const Box *seen) {
    Trace trace = {.view = view};
    Affine to_world = affine_invert(view);
    Box seen_world = affine_bounds(&to_world, *seen);
    draw_set_color(&STILL);
    solids_visit(seen_world, sketch_solid, &trace);
    for (Slot slot = 1; slot < collider_kind.pool.end; slot++) {
        if (block_is_active(collider_block(slot))) {
            sketch_collider(&trace, slot, &seen_world);
        }
    }
    draw_set_color(&JOINT);
    for (Slot slot = 1; slot < joint_kind.pool.end; slot++) {
        Block block = component_owner(&joint_kind, slot);
        if (block_is_active(block)) {
            sketch_joint(&trace, joint_at(slot), block);
        }
    }
}

void sketch_markers(Block top, const Affine *view, const Box *seen) {
    draw_set_color(&MARKER);
    for (Block block = block_walk(top, top); block; block = block_walk(top, block)) {
        if (block_has_flag(block, BLOCK_FLAG_SHOWN) && extent_is_bare(block)) {
            Affine pose = pose_world(block);
            Point at = affine_apply(view, pose.x, pose.y);
            if (boxes_touch((Box){at.x, at.y, at.x, at.y}, *seen)) {
                draw_circle(DRAW_MODE_LINE, at.x, at.y, MARKER_RADIUS, 4);
            }
        }
    }
}
