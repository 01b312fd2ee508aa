#include "gfx/screen.h"

#include "base/error.h"
#include "base/memory.h"
#include "gfx/batch.h"
#include "gfx/gl.h"
#include "platform/window.h"

// A window's picture is gone once it is shown, and the offscreen driver's never resizes.
// In those cases frames are drawn into a texture.
static GLuint framebuffer;
static Texture frame;
static uint32_t draw_calls;

Status screen_start(bool keep_frames) {
    if (!gl_load() || !batch_start()) {
        return false;
    }
    if (keep_frames || window_is_headless()) {
        gl.GenFramebuffers(1, &framebuffer);
    }
    return true;
}

static bool fit_frame(int width, int height) {
    if (frame.width == width && frame.height == height) {
        return true;
    }
    texture_destroy(&frame);
    if (!texture_create(&frame, width, height, FILTER_NEAREST)) {
        return false;
    }
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, frame.name, 0);
    return gl.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
           error_set("the GPU can't draw a frame of %d x %d pixels", width, height);
}

Status screen_begin_frame(const Color *background) {
    batch_flush();
    window_measure();
    const Viewport *viewport = window_viewport();
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    if (framebuffer && !fit_frame(viewport->drawable_width, viewport->drawable_height)) {
        return false;
    }
    if (viewport->pixel_width < viewport->drawable_width ||
        viewport->pixel_height < viewport->drawable_height) {
        batch_set_viewport(0, 0, viewport->drawable_width, viewport->drawable_height);
        gl.ClearColor(0, 0, 0, 1);
        gl.Clear(GL_COLOR_BUFFER_BIT);
    }
    int bottom = viewport->drawable_height - viewport->top - viewport->pixel_height;
    batch_set_viewport(viewport->left, bottom, viewport->pixel_width, viewport->pixel_height);
    gl.ClearColor((float)background->r, (float)background->g, (float)background->b, 1);
    gl.Clear(GL_COLOR_BUFFER_BIT);
    return true;
}

void screen_set_view(const Affine *view) {
    const Viewport *viewport = window_viewport();
    Affine to_clip = {.a = 2 / viewport->width, .d = -2 / viewport->height, .x = -1, .y = 1};
    Affine combined = affine_multiply(&to_clip, view);
    batch_set_view(&combined);
}

void screen_end_frame(void) {
    batch_flush();
    draw_calls = batch_take_draw_calls();
    if (window_is_headless()) {
        // No swap holds the driver back, so frames would pile up, and go untimed.
        gl.Finish();
        return;
    }
    if (framebuffer) {
        batch_set_viewport(0, 0, frame.width, frame.height);
        gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        gl.BlitFramebuffer(0, 0, frame.width, frame.height, 0, 0, frame.width, frame.height,
                           GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    window_swap();
}

uint32_t screen_draw_calls(void) {
    return draw_calls;
}

Status screen_save(const char *path) {
    Bitmap bitmap;
    if (!bitmap_new(&bitmap, frame.width, frame.height)) {
        return false;
    }
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    for (int y = 0; y < bitmap.height; y++) {
        gl.ReadPixels(0, bitmap.height - 1 - y, bitmap.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                      bitmap.bytes + bitmap_size(bitmap.width, y));
    }
    bool saved = bitmap_save(&bitmap, path);
    memory_free(bitmap.bytes);
    return saved;
}
