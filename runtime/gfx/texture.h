// OpenGL textures of premultiplied RGBA, and drawing into them.
#pragma once

#include "base/api.h"
#include "gfx/bitmap.h"

ENGINE typedef enum Filter {
    FILTER_LINEAR,
    FILTER_NEAREST,
} Filter;

ENGINE typedef enum Wrap {
    WRAP_CLAMP,
    WRAP_REPEAT,
    WRAP_MIRROR,
} Wrap;

typedef struct Texture {
    unsigned name;
    int width, height;
    // Call texture_configure after changing any of these.
    Filter filter;
    Wrap wrap_x, wrap_y;
    bool has_mipmaps;
    // Its sampler in the batch that last used it, and that batch.
    uint8_t sampler;
    uint64_t batch_number;
    // Made when first needed.
    unsigned framebuffer;
    unsigned stencil;
} Texture;

// The longest side that the GPU takes.
int texture_side_limit(void);

// Its pixels are undefined until they are written.
bool texture_create(Texture *texture, int width, int height, Filter filter);

// Flush the batch before any of these, if queued quads use the texture.

// Applies its settings, and makes its mipmaps anew if it has any.
void texture_configure(Texture *texture);
void texture_write(Texture *texture, int x, int y, const Bitmap *bitmap);
void texture_destroy(Texture *texture);

// Makes the texture, or with NULL the window, what OpenGL draws on and reads from.
void texture_bind_framebuffer(Texture *texture, bool needs_stencil);

// Fills a bitmap from a texture, or with NULL the window. Rows come in OpenGL's order.
void texture_read(Texture *texture, int x, int y, Bitmap *bitmap);
