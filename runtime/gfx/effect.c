#include "gfx/effect.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/origins.h"
#include "base/renewal.h"
#include "gfx/gl.h"
#include "gfx/glsl.h"
#include "gfx/sends.h"
#include "gfx/uniforms.h"
#include "platform/files.h"

#include <string.h>

enum {
    SOURCE_LIMIT = 256 << 10
};

struct Shader {
    Asset asset;
    Program program;
    char *source;
    bool is_kept;
    Uniforms uniforms;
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
    return program_build_custom(&shader->program, shader->source, file, has_effect, has_position) &&
           uniforms_read(&shader->uniforms, &shader->program, file);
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

bool effect_has_uniform(const Shader *shader, const char *name) {
    return uniforms_find(&shader->uniforms, name) != NULL;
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

Status effect_send_numbers(Shader *shader, const char *name, const double *numbers, size_t count) {
    const Uniform *uniform = uniforms_find(&shader->uniforms, name);
    if (!uniform) {
        return accept_dropped(shader, name) && remember(shader, name, numbers, count, NULL);
    }
    size_t size = (size_t)uniform->type->size;
    if (size == 0) {
        return error_set("the uniform '%s' takes an image", name);
    }
    // A colour comes with its alpha, which a vec3 can do without.
    count = size == 3 && count == 4 ? 3 : count;
    if (count == 0 || count % size != 0 || count > UNIFORM_NUMBER_LIMIT ||
        (uniform->length == 1 && count > size && !glsl_is_array(shader->source, name))) {
        return error_set("the uniform '%s' takes %d x %zu numbers, not %zu", name, uniform->length,
                         size, count);
    }
    begin_change(shader);
    gl.UseProgram(shader->program.name);
    // The compiler may have dropped an array's last elements.
    uniform_upload(uniform, numbers, (int)fmin((double)count, (double)size * uniform->length));
    return remember(shader, name, numbers, count, NULL);
}

Status effect_send_image(Shader *shader, const char *name, Image *image) {
    const Uniform *uniform = uniforms_find(&shader->uniforms, name);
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
