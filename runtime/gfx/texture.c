#include "gfx/texture.h"

#include "base/error.h"
#include "gfx/gl.h"

int texture_side_limit(void) {
    static GLint limit;
    if (!limit) {
        gl.GetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    }
    return limit;
}

bool texture_create(Texture *texture, int width, int height, Filter filter) {
    *texture = (Texture){.width = width, .height = height, .filter = filter};
    GLint gl_filter = filter == FILTER_NEAREST ? GL_NEAREST : GL_LINEAR;
    gl.GetError();
    gl.GenTextures(1, &texture->name);
    gl.BindTexture(GL_TEXTURE_2D, texture->name);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, gl_filter);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, gl_filter);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    if (gl.GetError() != GL_NO_ERROR) {
        texture_destroy(texture);
        return error_set("the GPU has no room for a %d x %d texture", width, height);
    }
    return true;
}

void texture_write(Texture *texture, int x, int y, const Bitmap *bitmap) {
    gl.BindTexture(GL_TEXTURE_2D, texture->name);
    gl.TexSubImage2D(GL_TEXTURE_2D, 0, x, y, bitmap->width, bitmap->height, GL_RGBA,
                     GL_UNSIGNED_BYTE, bitmap->bytes);
}

void texture_destroy(Texture *texture) {
    gl.DeleteTextures(1, &texture->name);
    *texture = (Texture){0};
}
