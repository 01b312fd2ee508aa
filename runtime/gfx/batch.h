// The batcher. Everything on screen is a quad, and quads go to the GPU many at a time.
#pragma once

#include "gfx/paint.h"
#include "gfx/quad.h"

enum {
    // A whole number of triangles, small enough to stay in the cache.
    BATCH_QUADS = 8190
};

// Open so that adding a quad can be inlined. Others change only `has_shapes` and `count`.
typedef struct Batch {
    uint32_t count;
    // Adding a quad past this takes the slow way.
    uint32_t room;
    uint64_t number;
    // Set it after adding a QUAD_STRIP, or a kind after it.
    bool has_shapes;
    int texture_count;
    Texture *textures[PROGRAM_SAMPLER_LIMIT];
    Paint paint;
    Surface surface;
    // From quads' coordinates to the surface's units.
    Affine view;
    Quad quads[BATCH_QUADS];
} Batch;

extern Batch batch;

bool batch_start(void);

void batch_set_surface(const Surface *surface);
void batch_set_view(const Affine *view);

// For the quads added from now on. Costs no draw call unless one is added.
void batch_set_paint(const Paint *paint);

// The default paint, but for its blend mode. Each drawable starts with the default.
void batch_set_blend(BlendMode blend);

// From quads' coordinates to the surface's pixels, from its top left.
const Affine *batch_to_pixels(void);

// Fills the surface, within the paint's scissor. Either may be left as it is with NULL or false.
void batch_clear(const Color *color, bool clears_stencil);

// Draws the queued quads.
void batch_flush(void);

// Flushes if queued quads use the texture, which may be NULL, or are to be drawn on it.
void batch_finish_with(const Texture *texture);

// One white texel.
Texture *batch_white(void);

// Draw calls since the last time this was asked.
uint32_t batch_take_draw_calls(void);

// The slow way of batch_next. Returns the sampler.
uint8_t batch_make_room(Texture *texture);

// The next quad, of which the caller fills in all but the sampler. `texture` may be NULL.
static inline Quad *batch_next(Texture *texture) {
    uint8_t sampler = texture ? texture->sampler : 0;
    bool is_ready = texture ? texture->batch_number == batch.number : !batch.paint.program;
    if (UNLIKELY(batch.count >= batch.room || !is_ready)) {
        sampler = batch_make_room(texture);
    }
    Quad *quad = &batch.quads[batch.count++];
    quad->sampler = sampler;
    return quad;
}

// Room for up to a few hundred quads of one texture, whose sampler is then `texture->sampler`.
// Add the number that are filled in to `batch.count`.
static inline Quad *batch_room_for(Texture *texture, uint32_t count) {
    if (batch.count + count > BATCH_QUADS) {
        batch_flush();
    }
    batch_make_room(texture);
    return &batch.quads[batch.count];
}

static inline void batch_add(const Quad *source, Texture *texture) {
    Quad *quad = batch_next(texture);
    uint8_t sampler = quad->sampler;
    *quad = *source;
    quad->sampler = sampler;
}
