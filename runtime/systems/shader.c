#include "systems/shader.h"

// The binding has already turned the path into a shader.
Shader *shader_load(Shader *path) {
    return path;
}

Shader *shader_new(const char *source) {
    return effect_compile(source, "the source", NULL);
}

bool shader_has_uniform(Shader *shader, const char *name) {
    return effect_has_uniform(shader, name);
}
