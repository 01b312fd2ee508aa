// Compiles the shaders that draw a batch.
#pragma once

#include "base/api.h"

typedef struct Program {
    unsigned name;
    int view_location;
    int viewport_location;
    int texel_sizes_location;
} Program;

// A program that samples from at least `sampler_count` textures, or NULL with an error.
// Software renderers pay for every sampler at every pixel, so there are several.
const Program *program_for(int sampler_count, bool as_points);
