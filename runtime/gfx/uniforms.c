#include "gfx/uniforms.h"

#include "base/error.h"
#include "base/maths.h"

#include <string.h>

static const UniformType uniform_types[] = {
    {GL_FLOAT, 1, 'f'},      {GL_FLOAT_VEC2, 2, 'f'}, {GL_FLOAT_VEC3, 3, 'f'},
    {GL_FLOAT_VEC4, 4, 'f'}, {GL_INT, 1, 'i'},        {GL_INT_VEC2, 2, 'i'},
    {GL_INT_VEC3, 3, 'i'},   {GL_INT_VEC4, 4, 'i'},   {GL_BOOL, 1, 'i'},
    {GL_BOOL_VEC2, 2, 'i'},  {GL_BOOL_VEC3, 3, 'i'},  {GL_BOOL_VEC4, 4, 'i'},
    {GL_FLOAT_MAT2, 4, 'm'}, {GL_FLOAT_MAT3, 9, 'm'}, {GL_FLOAT_MAT4, 16, 'm'},
    {GL_SAMPLER_2D, 0, 'i'},
};

static bool add_uniform(Uniforms *uniforms, Program *program, GLuint index, const char *file) {
    Uniform uniform = {0};
    GLenum type;
    gl.GetActiveUniform(program->name, index, UNIFORM_NAME_SIZE, NULL, &uniform.length, &type,
                        uniform.name);
    uniform.location = gl.GetUniformLocation(program->name, uniform.name);
    size_t length = strlen(uniform.name);
    if (length > 3 && strcmp(uniform.name + length - 3, "[0]") == 0) {
        uniform.name[length - 3] = '\0';
    }
    if (strncmp(uniform.name, "cg_", 3) == 0 || uniform.location < 0) {
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(uniform_types); i++) {
        uniform.type = uniform_types[i].type == type ? &uniform_types[i] : uniform.type;
    }
    if (!uniform.type || (uniform.type->size == 0 && uniform.length > 1)) {
        return error_set("%s: scripts can't send the type of the uniform '%s'", file, uniform.name);
    }
    if (uniform.type->size == 0) {
        if (program->extra_count == PROGRAM_EXTRA_LIMIT) {
            return error_set("%s: it has more images than the limit of %d", file,
                             PROGRAM_EXTRA_LIMIT);
        }
        uniform.extra = program->extra_count++;
        gl.Uniform1iv(uniform.location, 1, &program->extra_count);
    }
    return ARRAY_PUSH(*uniforms, uniform);
}

bool uniforms_read(Uniforms *uniforms, Program *program, const char *file) {
    GLint count = 0;
    gl.GetProgramiv(program->name, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; i++) {
        if (!add_uniform(uniforms, program, (GLuint)i, file)) {
            return false;
        }
    }
    return true;
}

const Uniform *uniforms_find(const Uniforms *uniforms, const char *name) {
    for (uint32_t i = 0; i < uniforms->count; i++) {
        if (strcmp(uniforms->items[i].name, name) == 0) {
            return &uniforms->items[i];
        }
    }
    return NULL;
}

void uniform_upload(const Uniform *uniform, const double *numbers, int count) {
    static float floats[UNIFORM_NUMBER_LIMIT];
    static GLint integers[UNIFORM_NUMBER_LIMIT];
    for (int i = 0; i < count; i++) {
        floats[i] = (float)numbers[i];
        integers[i] = (GLint)clamp(numbers[i], INT32_MIN, INT32_MAX);
    }
    int size = uniform->type->size;
    if (uniform->type->kind == 'm') {
        __typeof__(gl.UniformMatrix2fv) by_side[] = {gl.UniformMatrix2fv, gl.UniformMatrix3fv,
                                                     gl.UniformMatrix4fv};
        by_side[(int)sqrt(size) - 2](uniform->location, count / size, GL_TRUE, floats);
    } else if (uniform->type->kind == 'f') {
        __typeof__(gl.Uniform1fv) by_size[] = {gl.Uniform1fv, gl.Uniform2fv, gl.Uniform3fv,
                                               gl.Uniform4fv};
        by_size[size - 1](uniform->location, count / size, floats);
    } else {
        __typeof__(gl.Uniform1iv) by_size[] = {gl.Uniform1iv, gl.Uniform2iv, gl.Uniform3iv,
                                               gl.Uniform4iv};
        by_size[size - 1](uniform->location, count / size, integers);
    }
}
