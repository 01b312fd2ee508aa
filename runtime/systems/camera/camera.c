#include "systems/camera/camera.h"

#include "platform/window.h"
#include "systems/transform/transform.h"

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
    {NUMBER(Camera, shake_strength), .minimum = 0, .maximum = CAMERA_SHAKE_LIMIT,
     .doc = "The shake now, in pixels."},
    {NUMBER(Camera, shake_time), .minimum = 0, .maximum = CAMERA_SHAKE_LIMIT,
     .doc = "Seconds until the shake ends."},
    {BOOLEAN(Camera, has_arrived), .is_state = true,
     .doc = "Whether it has made its first jump to the block that it follows."},
    {CHOICE(Camera, snap, snaps),
     .doc =
         "Moves the view by whole pixels of the window. \"auto\" does if the filter is nearest."},
    {0},
};

Kind camera_kind = {.properties = properties, .pool = POOL_OF(Camera)};

Slot camera_current(void) {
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

double camera_turn_of(const Affine *world) {
    return atan2(0.0 - world->c, world->d + 0.0);
}

// A view that is larger than its bounds is centred on them.
static double confine_axis(double centre, double reach, double start, double length) {
    return 2 * reach >= length ? start + length / 2
                               : clamp(centre, start + reach, start + length - reach);
}

Point camera_confine(const Camera *camera, Point centre, double turn, double zoom) {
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

Affine camera_view_from(const Camera *camera, const Affine *world, double zoom) {
    const Viewport *viewport = window_viewport();
    double turn = camera_turn_of(world);
    Point centre = camera_confine(camera, (Point){world->x, world->y}, turn, zoom);
    Affine to_screen = affine_from(viewport->width / 2, viewport->height / 2, -turn, zoom, zoom);
    return affine_after_move(&to_screen, -centre.x, -centre.y);
}

static Affine step_view(Slot slot) {
    Affine world = transform_world(component_owner(&camera_kind, slot));
    return camera_view_from(camera_at(slot), &world, camera_at(slot)->zoom);
}

Affine camera_view(void) {
    Slot slot = camera_current();
    return slot ? step_view(slot) : AFFINE_IDENTITY;
}

void camera_to_world(Self self, double x, double y, double *world_x, double *world_y) {
    Affine view = step_view(self);
    Point point = affine_undo(&view, x, y);
    *world_x = point.x;
    *world_y = point.y;
}

void camera_to_screen(Self self, double x, double y, double *screen_x, double *screen_y) {
    Affine view = step_view(self);
    Point point = affine_apply(&view, x, y);
    *screen_x = point.x;
    *screen_y = point.y;
}
