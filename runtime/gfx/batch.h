// The batcher. Everything on screen is a quad, and quads go to the GPU many at a time.
#pragma once

#include "base/maths.h"
#include "gfx/texture.h"

enum {
    BATCH_QUADS = 16384,
    BATCH_SAMPLERS = 16,
};

typedef enum QuadKind {
    QUAD_TEXTURED,
    QUAD_SOLID,
} QuadKind;

typedef struct Corner {
    float x, y;
} Corner;

// A rectangle of a texture, in texels.
typedef struct Texels {
    float left, top, right, bottom;
} Texels;

// Red, green, blue and alpha bytes, not premultiplied.
typedef struct Tint {
    uint8_t r, g, b, a;
} Tint;

// A parallelogram, as the vertex shader reads it.
typedef struct Quad {
    Corner top_left, top_right, bottom_left;
    Texels texels;
    Tint tint;
    uint8_t sampler;
    uint8_t kind;
} Quad;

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

// Sets the mapping from quads' coordinates to OpenGL's clip space.
void batch_set_view(const Affine *view);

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

// Puts the quad where a transform takes a box.
static inline void quad_place(Quad *quad, const Affine *m, Box box) {
    Point top_left = affine_apply(m, box.left, box.top);
    Point top_right = affine_apply(m, box.right, box.top);
    Point bottom_left = affine_apply(m, box.left, box.bottom);
    quad->top_left = (Corner){(float)top_left.x, (float)top_left.y};
    quad->top_right = (Corner){(float)top_right.x, (float)top_right.y};
    quad->bottom_left = (Corner){(float)bottom_left.x, (float)bottom_left.y};
}

static inline uint8_t tint_channel(double value) {
    return (uint8_t)(clamp(value, 0, 1) * 255 + 0.5);
}

static inline Tint tint_from(double r, double g, double b, double a) {
    return (Tint){tint_channel(r), tint_channel(g), tint_channel(b), tint_channel(a)};
}
