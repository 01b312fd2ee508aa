#pragma once

#include "base/maths.h"
#include "systems/world/component.h"

// Centres the view on its block, and turns it with the block. Of the cameras on enabled blocks,
// the one spawned last is used. With none, the world and the screen coincide.
KIND(camera);

// From the world to the screen, for this frame.
Affine camera_view(void);

// The point of the world that this camera shows at a point of the screen.
API void camera_to_world(Self self, double x, double y, double *world_x, double *world_y);

// The point of the screen at which this camera shows a point of the world.
API void camera_to_screen(Self self, double x, double y, double *screen_x, double *screen_y);
