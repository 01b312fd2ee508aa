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
    gl.GetError();
    gl.GenTextures(1, &texture->name);
    texture_configure(texture);
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    if (gl.GetError() != GL_NO_ERROR) {
        texture_destroy(texture);
        return error_set("the GPU has no room for a %d x %d texture", width, height);
    }
    return true;
}

void texture_configure(Texture *texture) {
    static const GLint wraps[] = {GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT};
    GLint filter = texture->filter == FILTER_NEAREST ? GL_NEAREST : GL_LINEAR;
    gl.BindTexture(GL_TEXTURE_2D, texture->name);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                     texture->has_mipmaps ? GL_LINEAR_MIPMAP_LINEAR : filter);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps[texture->wrap_x]);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps[texture->wrap_y]);
    if (texture->has_mipmaps) {
        gl.GenerateMipmap(GL_TEXTURE_2D);
    }
}

void texture_write(Texture *texture, int x, int y, const Bitmap *bitmap) {
    gl.BindTexture(GL_TEXTURE_2D, texture->name);
    gl.TexSubImage2D(GL_TEXTURE_2D, 0, x, y, bitmap->width, bitmap->height, GL_RGBA,
                     GL_UNSIGNED_BYTE, bitmap->bytes);
    if (texture->has_mipmaps) {
        texture_configure(texture);
    }
}

void texture_destroy(Texture *texture) {
    gl.DeleteFramebuffers(1, &texture->framebuffer);
    gl.DeleteRenderbuffers(1, &texture->stencil);
    gl.DeleteTextures(1, &texture->name);
    *texture = (Texture){0};
}

static void add_stencil(Texture *texture) {
    gl.GenRenderbuffers(1, &texture->stencil);
    gl.BindRenderbuffer(GL_RENDERBUFFER, texture->stencil);
    gl.RenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, texture->width, texture->height);
    gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                               texture->stencil);
    gl.Disable(GL_SCISSOR_TEST);
    gl.Clear(GL_STENCIL_BUFFER_BIT);
}

void texture_bind_framebuffer(Texture *texture, bool needs_stencil) {
    if (texture && !texture->framebuffer) {
        gl.GenFramebuffers(1, &texture->framebuffer);
        gl.BindFramebuffer(GL_FRAMEBUFFER, texture->framebuffer);
        gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture->name,
                                0);
    }
    gl.BindFramebuffer(GL_FRAMEBUFFER, texture ? texture->framebuffer : 0);
    if (texture && needs_stencil && !texture->stencil) {
        add_stencil(texture);
    }
}

void texture_read(Texture *texture, int x, int y, Bitmap *bitmap) {
    texture_bind_framebuffer(texture, false);
    gl.ReadPixels(x, y, bitmap->width, bitmap->height, GL_RGBA, GL_UNSIGNED_BYTE, bitmap->bytes);
}
