#include "systems/camera.h"

#include "base/error.h"
#include "gfx/picture.h"
#include "platform/window.h"
#include "systems/transform/pose.h"

// Keeps texels' edges off pixels' centres, where rounding would flicker as the view moves.
static const double SNAP_BIAS = 1.0 / 64;

enum {
    SNAP_AUTO,
    SNAP_ON,
    SNAP_OFF,
};

typedef struct Camera {
    double zoom;
    double smoothing;
    double shake_strength;
    double shake_time;
    BlockRef follow;
    Tuple offset;
    Tuple dead_zone;
    Tuple bounds;
    uint8_t snap;
    bool has_arrived;
    // For drawing between steps: the zoom after the last two steps, or 0, and the shake.
    double zooms[2];
    Point shakes[2];
} Camera;

static const char *const snaps[] = {"auto", "on", "off", NULL};

static const Property properties[] = {
    {NUMBER(Camera, zoom), .initial = {1}, .minimum = 1e-6, .maximum = 1e6,
     .doc = "How many times larger the world looks."},
    {BLOCK_REF(Camera, follow), .doc = "The block that the camera's block moves after."},
    {PAIR(Camera, offset), .doc = "From the followed block to the point that the camera aims at."},
    {PAIR(Camera, dead_zone), .doc = "The size of the box in which that point may move freely."},
    {NUMBER(Camera, smoothing), .minimum = 0, .maximum = INFINITY,
     .doc = "Seconds in which it covers about two thirds of the way. 0 keeps up exactly."},
    {RECT(Camera, bounds), .initial = {NAN},
     .doc = "The part of the world that the view stays in."},
    {NUMBER(Camera, shake_strength), .minimum = 0, .maximum = 1e6,
     .doc = "The shake now, in pixels."},
    {NUMBER(Camera, shake_time), .minimum = 0, .maximum = 1e6,
     .doc = "Seconds until the shake ends."},
    {BOOLEAN(Camera, has_arrived), .is_state = true,
     .doc = "Whether it has made its first jump to the block that it follows."},
    {CHOICE(Camera, snap, snaps),
     .doc =
         "Moves the view by whole pixels of the window. \"auto\" does if the filter is nearest."},
    {0},
};

Kind camera_kind = {.properties = properties, .pool = POOL_OF(Camera)};

// This frame's view.
static struct {
    Affine view;
    bool is_overridden;
    // How far its centre is from where it would be with no camera.
    Point travel;
    // Pixels in a unit of the world, if it is snapped to them; else 0.
    double snap_scale;
} frame = {.view = {.a = 1, .d = 1}};

static Camera *camera_at(Slot slot) {
    return pool_record(&camera_kind.pool, slot);
}

static Slot current_camera(void) {
    Slot current = 0;
    uint64_t latest = 0;
    for (Slot slot = 1; slot < camera_kind.pool.end; slot++) {
        const Node *node = block_node(component_owner(&camera_kind, slot));
        if (node->flags & BLOCK_FLAG_ACTIVE && node->serial > latest) {
            current = slot;
            latest = node->serial;
        }
    }
    return current;
}

// The y axis gives the turn, since it is x that games mirror to face left.
static double turn_of(const Affine *world) {
    return atan2(0.0 - world->c, world->d + 0.0);
}

// A view that is larger than its bounds is centred on them.
static double confine_axis(double centre, double reach, double start, double length) {
    return 2 * reach >= length ? start + length / 2
                               : clamp(centre, start + reach, start + length - reach);
}

static Point confine(const Camera *camera, Point centre, double turn, double zoom) {
    if (!camera->bounds) {
        return centre;
    }
    const Viewport *viewport = window_viewport();
    const double *bounds = tuple_numbers(camera->bounds);
    Affine to_world = affine_from(0, 0, turn, 0.5 / zoom, 0.5 / zoom);
    Box reach = affine_bounds(
        &to_world, (Box){-viewport->width, -viewport->height, viewport->width, viewport->height});
    return (Point){confine_axis(centre.x, reach.right, bounds[0], bounds[2]),
                   confine_axis(centre.y, reach.bottom, bounds[1], bounds[3])};
}

// `world` is the pose of the camera's block, whose scale and mirroring do not count.
static Affine view_from(const Camera *camera, const Affine *world, double zoom) {
    const Viewport *viewport = window_viewport();
    Point centre = confine(camera, (Point){world->x, world->y}, turn_of(world), zoom);
    Affine to_screen =
        affine_from(viewport->width / 2, viewport->height / 2, -turn_of(world), zoom, zoom);
    return affine_after_move(&to_screen, -centre.x, -centre.y);
}

static double between_steps(double earlier, double now) {
    return now + (earlier - now) * pose_behind;
}

static Affine drawn_view(Slot slot) {
    const Camera *camera = camera_at(slot);
    Affine world = pose_world(component_owner(&camera_kind, slot));
    double zoom =
        camera->zooms[0] > 0 ? between_steps(camera->zooms[0], camera->zoom) : camera->zoom;
    Affine view = view_from(camera, &world, zoom);
    view.x += between_steps(camera->shakes[0].x, camera->shakes[1].x);
    view.y += between_steps(camera->shakes[0].y, camera->shakes[1].y);
    return view;
}

static Affine step_view(Slot slot) {
    Affine world = transform_world(component_owner(&camera_kind, slot));
    return view_from(camera_at(slot), &world, camera_at(slot)->zoom);
}

Affine camera_view(void) {
    Slot slot = current_camera();
    return slot ? step_view(slot) : AFFINE_IDENTITY;
}

static double snap(double length, double pixels_per_unit) {
    return (round(length * pixels_per_unit - SNAP_BIAS) + SNAP_BIAS) / pixels_per_unit;
}

Affine camera_begin_frame(void) {
    const Viewport *viewport = window_viewport();
    Slot slot = frame.is_overridden ? 0 : current_camera();
    Affine view = slot ? drawn_view(slot) : AFFINE_IDENTITY;
    view = frame.is_overridden ? frame.view : view;
    int mode = slot ? camera_at(slot)->snap : SNAP_OFF;
    frame.snap_scale = 0;
    if (view.b == 0 &&
        (mode == SNAP_ON || (mode == SNAP_AUTO && picture_default_filter() == FILTER_NEAREST))) {
        view.x = snap(view.x, viewport->pixel_width / viewport->width);
        view.y = snap(view.y, viewport->pixel_height / viewport->height);
        frame.snap_scale = view.a * viewport->pixel_width / viewport->width;
    }
    Point centre = affine_undo(&view, viewport->width / 2, viewport->height / 2);
    Point size;
    window_get_screen_size(&size.x, &size.y);
    frame.travel = (Point){centre.x - size.x / 2, centre.y - size.y / 2};
    frame.view = view;
    return view;
}

void camera_override(const Affine *view) {
    frame.is_overridden = view != NULL;
    frame.view = view ? *view : frame.view;
}

const Affine *camera_drawn_view(void) {
    return &frame.view;
}

Point camera_parallax_shift(Point factor) {
    Point shift = {frame.travel.x * (1 - factor.x), frame.travel.y * (1 - factor.y)};
    if (frame.snap_scale > 0) {
        shift.x = round(shift.x * frame.snap_scale) / frame.snap_scale;
        shift.y = round(shift.y * frame.snap_scale) / frame.snap_scale;
    }
    return shift;
}

static double approach(double now, double aim, double free_play, double share) {
    double gap = aim - clamp(aim - now, -fabs(free_play) / 2, fabs(free_play) / 2);
    return share == 1 ? gap : now + (gap - now) * share;
}

static void follow(Camera *camera, Block block, Block target, double dt) {
    Affine world = transform_world(block);
    Affine aim = transform_world(target);
    const double *offset = tuple_numbers(camera->offset);
    const double *zone = camera->has_arrived ? tuple_numbers(camera->dead_zone) : (double[]){0, 0};
    double share =
        camera->has_arrived && camera->smoothing > 0 ? -expm1(-dt / camera->smoothing) : 1;
    Point centre = {approach(world.x, aim.x + offset[0], zone[0], share),
                    approach(world.y, aim.y + offset[1], zone[1], share)};
    centre = confine(camera, centre, turn_of(&world), camera->zoom);

    Affine parent = transform_world(block_node(block)->parent);
    Point place = affine_undo(&parent, centre.x, centre.y);
    bool jumps = !camera->has_arrived || (share == 1 && block_has_flag(target, BLOCK_FLAG_SNAPPED));
    if (isfinite(place.x) && isfinite(place.y)) {
        (jumps ? transform_teleport : transform_set_position)(block, place.x, place.y);
    }
    camera->has_arrived = true;
}

// A function of the time that is left, so it repeats without a random stream.
static void shake(Camera *camera, double dt) {
    double left = fmax(0, camera->shake_time - dt);
    camera->shake_strength *= left > 0 ? left / camera->shake_time : 0;
    camera->shake_time = left;
    double reach = camera->shake_strength / 2;
    camera->shakes[1] = (Point){reach * (sin(left * 71) + sin(left * 113 + 1)),
                                reach * (sin(left * 83 + 2) + sin(left * 127 + 4))};
}

void camera_end_step(double dt) {
    for (Slot slot = 1; slot < camera_kind.pool.end; slot++) {
        Camera *camera = camera_at(slot);
        Block block = component_owner(&camera_kind, slot);
        if (!block) {
            continue;
        }
        camera->zooms[0] = camera->zooms[1];
        camera->zooms[1] = camera->zoom;
        camera->shakes[0] = camera->shakes[1];
        Block target = block_ref_target(&camera->follow);
        if (!block_has_flag(block, BLOCK_FLAG_AWAKE)) {
            continue;
        }
        if (target) {
            follow(camera, block, target, dt);
        }
        shake(camera, dt);
    }
}

static void map_point(Slot slot, bool to_world, Point point, double *x, double *y) {
    Affine view = step_view(slot);
    Point mapped = (to_world ? affine_undo : affine_apply)(&view, point.x, point.y);
    *x = mapped.x;
    *y = mapped.y;
}

void camera_to_world(Self self, double x, double y, double *world_x, double *world_y) {
    map_point(self, true, (Point){x, y}, world_x, world_y);
}

void camera_to_screen(Self self, double x, double y, double *screen_x, double *screen_y) {
    map_point(self, false, (Point){x, y}, screen_x, screen_y);
}

Status camera_shake(Self self, double strength, double seconds) {
    if (strength < 0 || seconds < 0 || strength > 1e6 || seconds > 1e6) {
        return error_set("the strength and the time must be from 0 to a million");
    }
    Camera *camera = camera_at(self);
    if (strength >= camera->shake_strength) {
        camera->shake_strength = strength;
        camera->shake_time = seconds;
    }
    return true;
}
