// The uniforms that a script's shader declares.
#pragma once

#include "base/array.h"
#include "gfx/gl.h"
#include "gfx/program.h"

enum {
    UNIFORM_NAME_SIZE = 96,
    UNIFORM_NUMBER_LIMIT = 4096,
};

typedef struct UniformType {
    GLenum type;
    // Numbers in one element; 0 for an image.
    int size;
    // 'f' for floats, 'i' for integers and booleans, 'm' for a square matrix.
    char kind;
} UniformType;

typedef struct Uniform {
    char name[UNIFORM_NAME_SIZE];
    const UniformType *type;
    int location;
    int length;
    // For an image, its place among the program's extras.
    int extra;
} Uniform;

typedef ARRAY(Uniform) Uniforms;

// Lists those of the program in use, and gives each image a place among its extras. Errors name
// `file`.
bool uniforms_read(Uniforms *uniforms, Program *program, const char *file);

// NULL if there is none of that name.
const Uniform *uniforms_find(const Uniforms *uniforms, const char *name);

// Fills the first elements of a numeric uniform of the program in use.
void uniform_upload(const Uniform *uniform, const double *numbers, int count);
