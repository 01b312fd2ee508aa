#include "gfx/program.h"

#include "base/embedded.h"
#include "base/error.h"
#include "gfx/gl.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Lines of the engine's own part are numbered from here.
enum {
    ENGINE_LINES = 1000000
};

static const int sampler_counts[] = {1, 2, 4, PROGRAM_SAMPLER_LIMIT};
static Program programs[COUNT_OF(sampler_counts)][PROGRAM_FULL + 1];

typedef struct Recipe {
    int sampler_count;
    ProgramVariant variant;
    const char *source;
    const char *file;
    bool has_effect;
    bool has_position;
} Recipe;

// Drivers start a complaint with "0:12(5): ", "0(12) : " or "ERROR: 0:12: ".
static bool report(const char *file, const char *log) {
    const char *complaint = log;
    for (const char *error = strstr(log, "error"); error && error > log; error--) {
        if (error[-1] == '\n') {
            complaint = error;
            break;
        }
    }
    const char *place = complaint + strcspn(complaint, "0123456789\n");
    char *rest = NULL;
    long line = place[0] == '0' && place[1] ? strtol(place + 2, &rest, 10) : 0;
    const char *text = rest ? strstr(rest, ": ") : NULL;
    if (!text || line < 1) {
        return error_set("%s: %s", file, log);
    }
    int length = (int)strcspn(text, "\n");
    if (line >= ENGINE_LINES) {
        return error_set("%s%.*s; check the parameters of effect and position", file, length, text);
    }
    return error_set("%s:%ld%.*s", file, line, length, text);
}

static const char *embedded_text(const char *name) {
    return (const char *)embedded_find(embedded_assets, name)->bytes;
}

static bool attach(GLuint program, GLenum stage, const Recipe *recipe) {
    bool is_vertex = stage == GL_VERTEX_SHADER;
    bool is_custom = is_vertex ? recipe->has_position : recipe->has_effect;
    char defines[160];
    snprintf(defines, sizeof defines,
             "#version 330 core\n#define %s 1\n#define CG_SAMPLERS %d\n#define CG_POINTS %d\n"
             "#define CG_FULL %d\n#define CG_CUSTOM %d\n",
             is_vertex ? "VERTEX" : "PIXEL", recipe->sampler_count,
             recipe->variant == PROGRAM_POINTS, recipe->variant == PROGRAM_FULL, is_custom);
    char engine_lines[32];
    snprintf(engine_lines, sizeof engine_lines, "\n#line %d\n", ENGINE_LINES);
    const char *sources[] = {defines,       embedded_text("common.glsl"),
                             "\n#line 1\n", is_custom ? recipe->source : "",
                             engine_lines,  embedded_text(is_vertex ? "quad.vert" : "quad.frag")};
    GLuint shader = gl.CreateShader(stage);
    gl.ShaderSource(shader, COUNT_OF(sources), sources, NULL);
    gl.CompileShader(shader);
    GLint compiled = GL_FALSE;
    gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    char log[2048] = "";
    gl.GetShaderInfoLog(shader, sizeof log, NULL, log);
    gl.AttachShader(program, shader);
    gl.DeleteShader(shader);
    return compiled || report(recipe->file, log);
}

static bool link(GLuint program, const char *file) {
    GLint linked = GL_FALSE;
    gl.LinkProgram(program);
    gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    char log[2048] = "";
    gl.GetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || error_set("%s: %s", file, log);
}

static bool build(Program *program, const Recipe *recipe) {
    GLuint name = gl.CreateProgram();
    if (!attach(name, GL_VERTEX_SHADER, recipe) || !attach(name, GL_FRAGMENT_SHADER, recipe) ||
        !link(name, recipe->file)) {
        gl.DeleteProgram(name);
        return false;
    }
    GLint units[PROGRAM_SAMPLER_LIMIT];
    for (int i = 0; i < PROGRAM_SAMPLER_LIMIT; i++) {
        units[i] = i;
    }
    gl.UseProgram(name);
    gl.Uniform1iv(gl.GetUniformLocation(name, "cg_textures"), recipe->sampler_count, units);
    *program = (Program){
        .name = name,
        .view_location = gl.GetUniformLocation(name, "cg_view"),
        .viewport_location = gl.GetUniformLocation(name, "cg_viewport"),
        .screen_location = gl.GetUniformLocation(name, "cg_screen"),
        .texel_sizes_location = gl.GetUniformLocation(name, "cg_texel_sizes"),
    };
    return true;
}

const Program *program_for(int sampler_count, ProgramVariant variant) {
    size_t index = 0;
    while (index + 1 < COUNT_OF(sampler_counts) && sampler_counts[index] < sampler_count) {
        index++;
    }
    Program *program = &programs[index][variant];
    Recipe recipe = {sampler_counts[index], variant, .file = "the built-in shader"};
    return program->name || build(program, &recipe) ? program : NULL;
}

bool program_build_custom(Program *program, const char *source, const char *file, bool has_effect,
                          bool has_position) {
    return build(program, &(Recipe){1, PROGRAM_FULL, source, file, has_effect, has_position});
}
