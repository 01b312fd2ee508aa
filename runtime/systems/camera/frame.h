// The view as a frame is drawn: between two steps, shaken, and snapped to pixels.
#pragma once

#include "base/api.h"
#include "base/maths.h"

// The view as this frame is drawn, which also fixes its parallax.
Affine camera_begin_frame(void);

// Has frames drawn with this view, whatever the cameras show, until it is called with NULL.
ENGINE void camera_override(const Affine *view);

// From the world to the screen, as the last frame was drawn.
ENGINE const Affine *camera_drawn_view(void);

// How far, in the world, to move what follows the camera by only `factor` of its movement.
Point camera_parallax_shift(Point factor);
