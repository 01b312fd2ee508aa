// Compiles the shaders that draw a batch.
#pragma once

#include "gfx/texture.h"

enum {
    PROGRAM_SAMPLER_LIMIT = 16,
    PROGRAM_EXTRA_LIMIT = PROGRAM_SAMPLER_LIMIT - 1,
};

// Software renderers pay for every feature and sampler at every pixel, so there are several.
typedef enum ProgramVariant {
    // Textured and solid quads.
    PROGRAM_PLAIN,
    // The same, as points.
    PROGRAM_POINTS,
    // All kinds of quad, and stencil masks.
    PROGRAM_FULL,
} ProgramVariant;

typedef struct Program {
    unsigned name;
    int view_location;
    int viewport_location;
    int screen_location;
    int texel_sizes_location;
    // The further textures of a script's shader, for units from 1 up.
    int extra_count;
    Texture *extras[PROGRAM_EXTRA_LIMIT];
} Program;

// A built-in program that samples from at least `sampler_count` textures, or NULL with an error.
const Program *program_for(int sampler_count, ProgramVariant variant);

// Builds a program around a script's `effect`, `position` or both. Errors name `file` and a line.
bool program_build_custom(Program *program, const char *source, const char *file, bool has_effect,
                          bool has_position);
