// Drawing without a GPU. There, setting up two triangles costs more than filling a small quad, so
// a crowd of small quads is drawn as points, and the shader cuts each quad out of its point.
#pragma once

#include "gfx/quad.h"

// Call it before any of OpenGL's objects is made.
void software_start(void);

// `scale` is how many pixels one of the quads' units covers.
bool software_prefers_points(const Quad *quads, uint32_t count, float scale);
