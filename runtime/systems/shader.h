#pragma once

#include "gfx/effect.h"

// Loads a shader's file. The same path gives the same shader.
API Shader *shader_load(Shader *path);

// Makes a shader from its source.
API Shader *shader_new(const char *source);

// Whether the shader has and uses a uniform.
API bool shader_has_uniform(Shader *shader, const char *name);
