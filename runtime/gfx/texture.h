// OpenGL textures of premultiplied RGBA.
#pragma once

#include "base/api.h"
#include "gfx/bitmap.h"

ENGINE typedef enum Filter {
    FILTER_LINEAR,
    FILTER_NEAREST,
} Filter;

typedef struct Texture {
    unsigned name;
    int width, height;
    Filter filter;
    // The batch that last used it, and its sampler in that batch.
    uint64_t batch_number;
    uint8_t sampler;
} Texture;

// The longest side that the GPU takes.
int texture_side_limit(void);

// Its pixels are undefined until they are written.
bool texture_create(Texture *texture, int width, int height, Filter filter);

// Flush the batch before changing or destroying pixels that queued quads use.
void texture_write(Texture *texture, int x, int y, const Bitmap *bitmap);
void texture_destroy(Texture *texture);
