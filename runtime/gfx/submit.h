// One draw call.
#pragma once

#include "gfx/paint.h"
#include "gfx/quad.h"

typedef struct Submission {
    const Quad *quads;
    uint32_t count;
    Texture *const *textures;
    int texture_count;
    bool has_shapes;
    const Paint *paint;
    const Surface *surface;
    // From the quads' coordinates to the surface's pixels, from its top left.
    const Affine *to_pixels;
} Submission;

bool submit_start(void);

void submit_quads(const Submission *submission);
