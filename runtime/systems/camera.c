#include "systems/camera.h"

#include "platform/window.h"
#include "systems/transform/pose.h"

typedef struct Camera {
    double zoom;
} Camera;

static const Property properties[] = {
    {NUMBER(Camera, zoom), .initial = {1}, .minimum = 1e-6, .maximum = 1e6,
     .doc = "How many times larger the world looks."},
    {0},
};

Kind camera_kind = {.properties = properties, .pool = POOL_OF(Camera)};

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

// `world` is the pose of the camera's block, whose scale and mirroring do not count.
static Affine view_from(Slot slot, const Affine *world) {
    const Camera *camera = pool_record(&camera_kind.pool, slot);
    const Viewport *viewport = window_viewport();
    // The y axis gives the turn, since it is x that games mirror to face left.
    double rotation = atan2(0.0 - world->c, world->d + 0.0);
    Affine to_screen = affine_from(viewport->width / 2, viewport->height / 2, -rotation,
                                   camera->zoom, camera->zoom);
    return affine_multiply(&to_screen, &(Affine){.a = 1, .d = 1, .x = -world->x, .y = -world->y});
}

Affine camera_view(void) {
    Slot slot = current_camera();
    if (!slot) {
        return AFFINE_IDENTITY;
    }
    Affine world = pose_world(component_owner(&camera_kind, slot));
    return view_from(slot, &world);
}

static Affine view_now(Slot slot) {
    Affine world = transform_world(component_owner(&camera_kind, slot));
    return view_from(slot, &world);
}

void camera_to_world(Self self, double x, double y, double *world_x, double *world_y) {
    Affine view = view_now(self);
    Affine inverse = affine_invert(&view);
    Point point = affine_apply(&inverse, x, y);
    *world_x = point.x;
    *world_y = point.y;
}

void camera_to_screen(Self self, double x, double y, double *screen_x, double *screen_y) {
    Affine view = view_now(self);
    Point point = affine_apply(&view, x, y);
    *screen_x = point.x;
    *screen_y = point.y;
}
