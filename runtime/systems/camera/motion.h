// Cameras that follow a block, and shake.
#pragma once

#include "systems/camera/camera.h"

// Follows and shakes. Call at the end of each step, once the targets have moved.
ENGINE void camera_end_step(double dt);

// Shakes the picture by up to `strength` pixels, dying away over a time. A weaker shake does not
// cut a stronger one short.
API Status camera_shake(Self self, double strength, double seconds OR(0.3));
