#include "gfx/effect.h"

#include "base/array.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/origins.h"
#include "base/renewal.h"
#include "gfx/gl.h"
#include "gfx/glsl.h"
#include "gfx/sends.h"
#include "platform/files.h"

#include <string.h>

enum {
    NAME_SIZE = 96,
    NUMBER_LIMIT = 4096,
    SOURCE_LIMIT = 256 << 10,
};

typedef struct UniformType {
    GLenum type;
    // Numbers in one element; 0 for an image.
    int size;
    // 'f' for floats, 'i' for integers and booleans, 'm' for a square matrix.
    char kind;
} UniformType;

static const UniformType uniform_types[] = {
    {GL_FLOAT, 1, 'f'},      {GL_FLOAT_VEC2, 2, 'f'}, {GL_FLOAT_VEC3, 3, 'f'},
    {GL_FLOAT_VEC4, 4, 'f'}, {GL_INT, 1, 'i'},        {GL_INT_VEC2, 2, 'i'},
    {GL_INT_VEC3, 3, 'i'},   {GL_INT_VEC4, 4, 'i'},   {GL_BOOL, 1, 'i'},
    {GL_BOOL_VEC2, 2, 'i'},  {GL_BOOL_VEC3, 3, 'i'},  {GL_BOOL_VEC4, 4, 'i'},
    {GL_FLOAT_MAT2, 4, 'm'}, {GL_FLOAT_MAT3, 9, 'm'}, {GL_FLOAT_MAT4, 16, 'm'},
    {GL_SAMPLER_2D, 0, 'i'},
};

typedef struct Uniform {
    char name[NAME_SIZE];
    const UniformType *type;
    int location;
    int length;
    // For an image, its place among the program's extras.
    int extra;
} Uniform;

struct Shader {
    Asset asset;
    Program program;
    char *source;
    bool is_kept;
    ARRAY(Uniform) uniforms;
    Image *images[PROGRAM_EXTRA_LIMIT];
    // Empty unless its file may be loaded again.
    Sends sends;
};

static void finish_with(const Shader *shader) {
    if (batch.paint.program == &shader->program) {
        batch_flush();
    }
}

static void free_shader(Asset *asset) {
    Shader *shader = (Shader *)asset;
    finish_with(shader);
    for (int i = 0; i < shader->program.extra_count; i++) {
        asset_release((Asset *)shader->images[i]);
    }
    gl.DeleteProgram(shader->program.name);
    sends_free(&shader->sends);
    memory_free(shader->uniforms.items);
    memory_free(shader->source);
    memory_free(shader);
}

static bool add_uniform(Shader *shader, GLuint index, const char *file) {
    Program *program = &shader->program;
    Uniform uniform = {0};
    GLenum type;
    gl.GetActiveUniform(program->name, index, NAME_SIZE, NULL, &uniform.length, &type,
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
    return ARRAY_PUSH(shader->uniforms, uniform);
}

static bool build(Shader *shader, const char *file) {
    if (strlen(shader->source) > SOURCE_LIMIT) {
        return error_set("%s: it is longer than the limit of %d KiB", file, SOURCE_LIMIT >> 10);
    }
    glsl_clean(shader->source);
    int line = glsl_find_long_statement(shader->source);
    if (line) {
        return error_set("%s:%d: a statement has more than the limit of %d operators", file, line,
                         GLSL_OPERATOR_LIMIT);
    }
    bool has_effect = glsl_defines(shader->source, "effect");
    bool has_position = glsl_defines(shader->source, "position");
    if (!has_effect && !has_position) {
        return error_set("%s: a shader needs vec4 effect(vec4 color, Image image, vec2 uv, vec2 "
                         "screen), or vec4 position(mat4 projection, vec4 vertex)",
                         file);
    }
    if (!program_build_custom(&shader->program, shader->source, file, has_effect, has_position)) {
        return false;
    }
    GLint count = 0;
    gl.GetProgramiv(shader->program.name, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; i++) {
        if (!add_uniform(shader, (GLuint)i, file)) {
            return false;
        }
    }
    return true;
}

Shader *effect_compile(const char *source, const char *name, const char *key) {
    // A guess at what the driver holds, so that Lua's collector hurries for unused ones.
    const size_t driver_bytes = 64 << 10;
    Shader *shader = memory_new(sizeof *shader);
    if (!shader) {
        return NULL;
    }
    shader->source = memory_copy_string(source);
    if (!shader->source || !build(shader, name)) {
        free_shader(&shader->asset);
        return NULL;
    }
    return asset_register(&shader->asset, &shader_asset_type, key, driver_bytes) ? shader : NULL;
}

static Asset *load_shader(const char *path) {
    size_t size;
    char *source = files_read_up_to(path, SOURCE_LIMIT, &size);
    Shader *shader = NULL;
    if (source && strlen(source) < size) {
        error_set("%s is saved as UTF-16, or is not text; save it as UTF-8", path);
    } else if (source) {
        shader = effect_compile(source, path, path);
    }
    memory_free(source);
    return (Asset *)shader;
}

static bool take_over(Asset *asset, Asset *fresh) {
    Shader *shader = (Shader *)asset;
    Shader *other = (Shader *)fresh;
    Sends sends = shader->sends;
    // What no longer fits its uniform is left out.
    for (const Send *send = sends.items; send && send < sends.items + sends.count; send++) {
        if (send->image) {
            effect_send_image(other, send->name, send->image);
        } else {
            effect_send_numbers(other, send->name, send->numbers.items, send->numbers.count);
        }
    }
    batch_flush();
    other->sends = sends;
    other->is_kept = shader->is_kept;
    shader->sends = (Sends){0};
    renewal_swap(asset, fresh, sizeof *shader);
    return true;
}

static bool renew(const char *key) {
    return renewal_load(&shader_asset_type, key, take_over);
}

AssetType shader_asset_type = {
    .name = "shader", .load = load_shader, .free = free_shader, .renew = renew};

const Program *effect_program(const Shader *shader) {
    return shader ? &shader->program : NULL;
}

static const Uniform *find_uniform(const Shader *shader, const char *name) {
    for (uint32_t i = 0; i < shader->uniforms.count; i++) {
        if (strcmp(shader->uniforms.items[i].name, name) == 0) {
            return &shader->uniforms.items[i];
        }
    }
    return NULL;
}

bool effect_has_uniform(const Shader *shader, const char *name) {
    return find_uniform(shader, name) != NULL;
}

const char *effect_uniform_name(const Shader *shader, uint32_t index) {
    return index < shader->uniforms.count ? shader->uniforms.items[index].name : NULL;
}

static bool remember(Shader *shader, const char *name, const double *numbers, size_t count,
                     Image *image) {
    return !origins_are_noted() || !shader->asset.key ||
           sends_note(&shader->sends, name, numbers, count, image);
}

// Drivers differ in which unused uniforms they drop, so sending to one must not be an error.
static bool accept_dropped(const Shader *shader, const char *name) {
    return glsl_mentions(shader->source, name) || error_set("the shader has no uniform '%s'", name);
}

// Call before changing a uniform. A file's shader would lose it by being freed while unused.
static void begin_change(Shader *shader) {
    finish_with(shader);
    if (shader->asset.key && !shader->is_kept) {
        shader->is_kept = true;
        asset_retain(&shader->asset);
    }
}

static void upload(const Uniform *uniform, const double *numbers, int count) {
    static float floats[NUMBER_LIMIT];
    static GLint integers[NUMBER_LIMIT];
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

Status effect_send_numbers(Shader *shader, const char *name, const double *numbers, size_t count) {
    const Uniform *uniform = find_uniform(shader, name);
    if (!uniform) {
        return accept_dropped(shader, name) && remember(shader, name, numbers, count, NULL);
    }
    size_t size = (size_t)uniform->type->size;
    if (size == 0) {
        return error_set("the uniform '%s' takes an image", name);
    }
    // A colour comes with its alpha, which a vec3 can do without.
    count = size == 3 && count == 4 ? 3 : count;
    if (count == 0 || count % size != 0 || count > NUMBER_LIMIT ||
        (uniform->length == 1 && count > size && !glsl_is_array(shader->source, name))) {
        return error_set("the uniform '%s' takes %d x %zu numbers, not %zu", name, uniform->length,
                         size, count);
    }
    begin_change(shader);
    gl.UseProgram(shader->program.name);
    // The compiler may have dropped an array's last elements.
    upload(uniform, numbers, (int)fmin((double)count, (double)size * uniform->length));
    return remember(shader, name, numbers, count, NULL);
}

Status effect_send_image(Shader *shader, const char *name, Image *image) {
    const Uniform *uniform = find_uniform(shader, name);
    if (!uniform) {
        return accept_dropped(shader, name) && remember(shader, name, NULL, 0, image);
    }
    if (uniform->type->size != 0) {
        return error_set("the uniform '%s' takes numbers, not an image", name);
    }
    if (image->owner != image) {
        return error_set("the uniform '%s' takes a whole image, not a region of one", name);
    }
    if (!picture_stand_alone(image)) {
        return false;
    }
    begin_change(shader);
    ASSET_HOLD(shader->images[uniform->extra], image);
    shader->program.extras[uniform->extra] = image->patch.texture;
    return remember(shader, name, NULL, 0, image);
}

bool effect_samples(const Shader *shader, const Image *image) {
    for (int i = 0; shader && image && i < shader->program.extra_count; i++) {
        if (shader->images[i] == image) {
            return true;
        }
    }
    return false;
}
