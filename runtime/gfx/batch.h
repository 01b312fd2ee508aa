// The batcher. Everything on screen is a quad, and quads go to the GPU many at a time.
#pragma once

#include "gfx/quad.h"
#include "gfx/texture.h"

enum {
    BATCH_QUADS = 8192,
    BATCH_SAMPLERS = 16,
};

// Open only so that adding a quad can be inlined.
typedef struct Batch {
    Quad quads[BATCH_QUADS];
    uint32_t count;
    uint64_t number;
    Texture *textures[BATCH_SAMPLERS];
    int texture_count;
} Batch;

extern Batch batch;

bool batch_start(void);

// Sets the part of the framebuffer that is drawn in, in pixels from its bottom left.
void batch_set_viewport(int left, int bottom, int width, int height);

// Sets the mapping from quads' coordinates to OpenGL's clip space.
void batch_set_view(const Affine *view);

// From quads' coordinates to the pixels of what is drawn on.
const Affine *batch_to_pixels(void);

// Draws the queued quads.
void batch_flush(void);

// Flushes if queued quads use the texture, which may be NULL.
void batch_finish_with(const Texture *texture);

// Draw calls since the last time this was asked.
uint32_t batch_take_draw_calls(void);

void batch_add_texture(Texture *texture);

// The next quad, of which the caller fills in all but the sampler. `texture` may be NULL.
static inline Quad *batch_next(Texture *texture) {
    if (batch.count == BATCH_QUADS) {
        batch_flush();
    }
    if (texture && texture->batch_number != batch.number) {
        batch_add_texture(texture);
    }
    Quad *quad = &batch.quads[batch.count++];
    quad->sampler = texture ? texture->sampler : 0;
    return quad;
}

static inline void batch_add(const Quad *source, Texture *texture) {
    Quad *quad = batch_next(texture);
    uint8_t sampler = quad->sampler;
    *quad = *source;
    quad->sampler = sampler;
}
