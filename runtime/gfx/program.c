#include "gfx/program.h"

#include "base/embedded.h"
#include "base/error.h"
#include "gfx/gl.h"

#include <stdio.h>

static const int sampler_counts[] = {1, 2, 4, 16};
static Program programs[COUNT_OF(sampler_counts)][2];

static bool attach(GLuint program, GLenum stage, const char *defines, const char *file) {
    const char *sources[] = {"#version 330 core\n", defines,
                             (const char *)embedded_find(embedded_assets, file)->bytes};
    GLuint shader = gl.CreateShader(stage);
    gl.ShaderSource(shader, COUNT_OF(sources), sources, NULL);
    gl.CompileShader(shader);
    GLint compiled = GL_FALSE;
    gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[2048];
        gl.GetShaderInfoLog(shader, sizeof log, NULL, log);
        error_set("%s: %s", file, log);
    }
    gl.AttachShader(program, shader);
    gl.DeleteShader(shader);
    return compiled;
}

static bool link(GLuint program) {
    GLint linked = GL_FALSE;
    gl.LinkProgram(program);
    gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[2048];
        gl.GetProgramInfoLog(program, sizeof log, NULL, log);
        error_set("can't link the shaders: %s", log);
    }
    return linked;
}

static bool build(Program *program, int sampler_count, bool as_points) {
    char defines[64];
    snprintf(defines, sizeof defines, "#define SAMPLERS %d\n#define POINTS %d\n", sampler_count,
             as_points);
    GLuint name = gl.CreateProgram();
    if (!attach(name, GL_VERTEX_SHADER, defines, "quad.vert") ||
        !attach(name, GL_FRAGMENT_SHADER, defines, "quad.frag") || !link(name)) {
        gl.DeleteProgram(name);
        return false;
    }
    static const GLint units[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    gl.UseProgram(name);
    gl.Uniform1iv(gl.GetUniformLocation(name, "textures"), sampler_count, units);
    *program = (Program){name, gl.GetUniformLocation(name, "view"),
                         gl.GetUniformLocation(name, "viewport"),
                         gl.GetUniformLocation(name, "texel_sizes")};
    return true;
}

const Program *program_for(int sampler_count, bool as_points) {
    size_t index = 0;
    while (index + 1 < COUNT_OF(sampler_counts) && sampler_counts[index] < sampler_count) {
        index++;
    }
    Program *program = &programs[index][as_points];
    return program->name || build(program, sampler_counts[index], as_points) ? program : NULL;
}
