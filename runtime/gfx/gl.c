#include "gfx/gl.h"

#include "base/error.h"

#include <SDL.h>

GlFunctions gl;

static void *find(const char *name, bool *found_all) {
    void *function = SDL_GL_GetProcAddress(name);
    if (!function) {
        *found_all = error_set("the graphics driver lacks %s, a part of OpenGL 3.3", name);
    }
    return function;
}

bool gl_load(void) {
    bool found_all = true;
#define FIND_FUNCTION(name) gl.name = (__typeof__(gl.name))find("gl" #name, &found_all);
    GL_FUNCTIONS(FIND_FUNCTION)
#undef FIND_FUNCTION
    return found_all;
}

const char *gl_renderer(void) {
    return (const char *)gl.GetString(GL_RENDERER);
}
