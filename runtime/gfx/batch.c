#include "gfx/batch.h"

#include "gfx/gl.h"
#include "gfx/submit.h"

#include <string.h>

Batch batch;

// What batch.paint becomes when the next quad is added.
static Paint wanted_paint;
static Affine to_pixels;
static uint32_t draw_calls;

// What a script's shader samples for a quad without a texture.
static Texture white;

bool batch_start(void) {
    // A new texture's number is 0.
    batch.number = 1;
    if (!submit_start() || !texture_create(&white, 1, 1, FILTER_NEAREST)) {
        return false;
    }
    texture_write(&white, 0, 0, &(Bitmap){1, 1, (uint8_t[]){255, 255, 255, 255}});
    return true;
}

static void find_pixels(void) {
    const Surface *surface = &batch.surface;
    Affine scale = {.a = surface->pixel_width / surface->width,
                    .d = surface->pixel_height / surface->height};
    to_pixels = affine_multiply(&scale, &batch.view);
}

void batch_set_surface(const Surface *surface) {
    batch_flush();
    batch.surface = *surface;
    find_pixels();
}

void batch_set_view(const Affine *view) {
    if (!affine_equals(view, &batch.view)) {
        batch_flush();
        batch.view = *view;
        find_pixels();
    }
}

void batch_set_paint(const Paint *paint) {
    wanted_paint = *paint;
    batch.room = 0;
}

void batch_set_blend(BlendMode blend) {
    batch_set_paint(&(Paint){.blend = (uint8_t)blend});
}

const Affine *batch_to_pixels(void) {
    return &to_pixels;
}

void batch_clear(const Color *color, bool clears_stencil) {
    batch_flush();
    Paint paint = wanted_paint;
    paint.writes_stencil = false;
    paint_apply(&paint, &batch.surface);
    if (color) {
        gl.ClearColor((float)(color->r * color->a), (float)(color->g * color->a),
                      (float)(color->b * color->a), (float)color->a);
    }
    gl.Clear((color ? GL_COLOR_BUFFER_BIT : 0) | (clears_stencil ? GL_STENCIL_BUFFER_BIT : 0));
}

void batch_flush(void) {
    if (batch.count > 0) {
        submit_quads(&(Submission){.quads = batch.quads,
                                   .count = batch.count,
                                   .textures = batch.textures,
                                   .texture_count = batch.texture_count,
                                   .has_shapes = batch.has_shapes,
                                   .paint = &batch.paint,
                                   .surface = &batch.surface,
                                   .to_pixels = &to_pixels});
        draw_calls++;
    }
    batch.count = 0;
    batch.texture_count = 0;
    batch.has_shapes = false;
    batch.number++;
}

void batch_finish_with(const Texture *texture) {
    // A script's shader may sample any texture.
    if (texture && (texture->batch_number == batch.number || texture == batch.surface.texture ||
                    batch.paint.program)) {
        batch_flush();
    }
}

Texture *batch_white(void) {
    return &white;
}

uint32_t batch_take_draw_calls(void) {
    uint32_t count = draw_calls;
    draw_calls = 0;
    return count;
}

uint8_t batch_make_room(Texture *texture) {
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a false difference only flushes
    if (batch.count == BATCH_QUADS || memcmp(&wanted_paint, &batch.paint, sizeof(Paint)) != 0) {
        batch_flush();
        batch.paint = wanted_paint;
    }
    batch.room = BATCH_QUADS;
    if (!texture && !batch.paint.program) {
        return 0;
    }
    texture = texture ? texture : &white;
    if (texture->batch_number != batch.number) {
        if (batch.texture_count == (batch.paint.program ? 1 : PROGRAM_SAMPLER_LIMIT)) {
            batch_flush();
        }
        texture->batch_number = batch.number;
        texture->sampler = (uint8_t)batch.texture_count;
        batch.textures[batch.texture_count++] = texture;
    }
    return texture->sampler;
}
