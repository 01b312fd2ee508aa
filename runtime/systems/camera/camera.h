#pragma once

#include "base/maths.h"
#include "systems/world/component.h"

// Centres the view on its block, and turns it with the block. Of the cameras on enabled blocks,
// the one spawned last is used. With none, the world and the screen coincide.
KIND(camera);

// Of its strength, and of its seconds.
enum {
    CAMERA_SHAKE_LIMIT = 1000000
};

enum {
    CAMERA_SNAP_AUTO,
    CAMERA_SNAP_ON,
    CAMERA_SNAP_OFF,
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

static inline Camera *camera_at(Slot slot) {
    return pool_record(&camera_kind.pool, slot);
}

// The camera in use, or 0.
Slot camera_current(void);

// The y axis gives the turn, since it is x that games mirror to face left.
double camera_turn_of(const Affine *world);

// The nearest centre at which the view stays in the camera's bounds.
Point camera_confine(const Camera *camera, Point centre, double turn, double zoom);

// `world` is the pose of the camera's block, whose scale and mirroring do not count.
Affine camera_view_from(const Camera *camera, const Affine *world, double zoom);

// From the world to the screen, as of now: neither interpolated nor shaken, so runs repeat.
Affine camera_view(void);

// The point of the world that this camera shows at a point of the screen.
API void camera_to_world(Self self, double x, double y, double *world_x, double *world_y);

// The point of the screen at which this camera shows a point of the world.
API void camera_to_screen(Self self, double x, double y, double *screen_x, double *screen_y);
