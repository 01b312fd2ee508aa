#include "gfx/screen.h"

#include "base/memory.h"
#include "gfx/batch.h"
#include "gfx/gl.h"
#include "gfx/software.h"
#include "platform/window.h"

// A window's picture is gone once it is shown, and the offscreen driver's never resizes.
// In those cases frames are drawn into this.
static Texture kept_frame;
static bool is_keeping;

static Shader *screen_shader;
// The game's screen before it goes through that shader.
static Texture unshaded;
static bool is_unshaded;
static bool has_overlay;

bool screen_clears_stencil;

static Surface whole_window;
static Surface game_screen;
static uint32_t draw_calls;

Status screen_start(bool keeps_frames) {
    is_keeping = keeps_frames || window_is_headless();
    if (!gl_load()) {
        return false;
    }
    software_start();
    return batch_start();
}

static bool fit(Texture *texture, int width, int height) {
    if (texture->width == width && texture->height == height) {
        return true;
    }
    texture_destroy(texture);
    return texture_create(texture, width, height, FILTER_LINEAR);
}

static void clear(const Surface *surface, const Color *color) {
    batch_set_surface(surface);
    batch_set_blend(BLEND_MODE_ALPHA);
    batch_clear(color, screen_clears_stencil);
}

static void measure(void) {
    window_measure();
    const Viewport *view = window_viewport();
    whole_window = (Surface){.texture = is_keeping ? &kept_frame : NULL,
                             .pixel_width = view->drawable_width,
                             .pixel_height = view->drawable_height,
                             .width = view->drawable_width,
                             .height = view->drawable_height};
    game_screen = (Surface){.texture = whole_window.texture,
                            .x = view->left,
                            .y = view->drawable_height - view->top - view->pixel_height,
                            .pixel_width = view->pixel_width,
                            .pixel_height = view->pixel_height,
                            .width = view->width,
                            .height = view->height};
}

Status screen_begin_frame(const Color *background) {
    batch_flush();
    measure();
    is_unshaded = screen_shader != NULL;
    has_overlay = false;
    if ((is_keeping && !fit(&kept_frame, whole_window.pixel_width, whole_window.pixel_height)) ||
        (is_unshaded && !fit(&unshaded, game_screen.pixel_width, game_screen.pixel_height))) {
        return false;
    }
    if (is_unshaded || game_screen.pixel_width < whole_window.pixel_width ||
        game_screen.pixel_height < whole_window.pixel_height) {
        clear(&whole_window, &(Color){0, 0, 0, 1});
    }
    Surface surface = game_screen;
    if (is_unshaded) {
        surface.texture = &unshaded;
        surface.x = 0;
        surface.y = 0;
        surface.is_top_first = true;
    }
    clear(&surface, &(Color){background->r, background->g, background->b, 1});
    return true;
}

static void shade(void) {
    batch_set_surface(&game_screen);
    batch_set_view(&AFFINE_IDENTITY);
    batch_set_paint(&(Paint){.program = effect_program(screen_shader)});
    Quad *quad = batch_next(&unshaded);
    quad_place(quad, &AFFINE_IDENTITY, (Box){0, 0, game_screen.width, game_screen.height});
    quad->texels = (Texels){0, 0, (float)unshaded.width, (float)unshaded.height};
    quad->tint = (Tint){255, 255, 255, 255};
    quad->kind = QUAD_TEXTURED;
}

static void finish_picture(void) {
    if (is_unshaded) {
        shade();
    }
    batch_flush();
    draw_calls = batch_take_draw_calls();
}

void screen_begin_overlay(void) {
    finish_picture();
    has_overlay = true;
    Surface surface = whole_window;
    surface.width /= window_viewport()->density;
    surface.height /= window_viewport()->density;
    batch_set_surface(&surface);
}

void screen_end_frame(void) {
    if (has_overlay) {
        batch_flush();
        batch_take_draw_calls();
    } else {
        finish_picture();
    }
    if (window_is_headless()) {
        // No swap holds the driver back, so frames would pile up, and go untimed.
        gl.Finish();
        return;
    }
    paint_apply(&(Paint){0}, &whole_window);
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    if (is_keeping) {
        gl.BlitFramebuffer(0, 0, kept_frame.width, kept_frame.height, 0, 0, kept_frame.width,
                           kept_frame.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    window_swap();
}

void screen_set_shader(Shader *shader) {
    ASSET_HOLD(screen_shader, shader);
}

uint32_t screen_draw_calls(void) {
    return draw_calls;
}

bool screen_read(const Surface *surface, Bitmap *bitmap) {
    if (!bitmap_new(bitmap, surface->pixel_width, surface->pixel_height)) {
        return false;
    }
    batch_flush();
    for (int y = 0; y < bitmap->height; y++) {
        Bitmap row = {bitmap->width, 1, bitmap_pixel(bitmap, 0, y)};
        int source_y = surface->is_top_first ? y : bitmap->height - 1 - y;
        texture_read(surface->texture, surface->x, surface->y + source_y, &row);
        for (int x = 0; x < row.width; x++) {
            bitmap_pixel(&row, x, 0)[3] = 255;
        }
    }
    return true;
}

Status screen_save(const char *path) {
    Bitmap bitmap;
    if (!screen_read(&whole_window, &bitmap)) {
        return false;
    }
    bool saved = bitmap_save(&bitmap, path);
    memory_free(bitmap.bytes);
    return saved;
}
