#pragma once

#include "base/maths.h"
#include "systems/world/component.h"

// Centres the view on its block, and turns it with the block. Of the cameras on enabled blocks,
// the one spawned last is used. With none, the world and the screen coincide.
KIND(camera);

// Follows and shakes. Call at the end of each step, once the targets have moved.
ENGINE void camera_end_step(double dt);

// From the world to the screen, as of now: neither interpolated nor shaken, so runs repeat.
Affine camera_view(void);

// The view as this frame is drawn, which also fixes its parallax.
Affine camera_begin_frame(void);

// Has frames drawn with this view, whatever the cameras show, until it is called with NULL.
ENGINE void camera_override(const Affine *view);

// From the world to the screen, as the last frame was drawn.
ENGINE const Affine *camera_drawn_view(void);

// How far, in the world, to move what follows the camera by only `factor` of its movement.
Point camera_parallax_shift(Point factor);

// The point of the world that this camera shows at a point of the screen.
API void camera_to_world(Self self, double x, double y, double *world_x, double *world_y);

// The point of the screen at which this camera shows a point of the world.
API void camera_to_screen(Self self, double x, double y, double *screen_x, double *screen_y);

// Shakes the picture by up to `strength` pixels, dying away over a time. A weaker shake does not
// cut a stronger one short.
API Status camera_shake(Self self, double strength, double seconds OR(0.3));
