// Scripts' shaders, in LÖVE's dialect of GLSL.
#pragma once

#include "gfx/picture.h"

// A GLSL program, in LÖVE's dialect.
ASSET(Shader, shader);

// `name` is what errors call it. The source need not last.
Shader *effect_compile(const char *source, const char *name, const char *key);

// NULL for NULL.
const Program *effect_program(const Shader *shader);

// False also for a uniform that the compiler dropped as unused.
bool effect_has_uniform(const Shader *shader, const char *name);

// Fills the first elements of a uniform of any numeric type. Matrices are given row by row.
ENGINE Status effect_send_numbers(Shader *shader, const char *name, const double *numbers,
                                  size_t count);

// The shader keeps the image alive.
ENGINE Status effect_send_image(Shader *shader, const char *name, Image *image);

// The name of a uniform, or NULL past the last.
ENGINE const char *effect_uniform_name(const Shader *shader, uint32_t index);

// Whether the shader samples the image's pixels.
bool effect_samples(const Shader *shader, const Image *image);
