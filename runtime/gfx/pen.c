#include "gfx/pen.h"

#include "base/error.h"

enum {
    STACK_LIMIT = 128
};

Pen pen;

static struct {
    Pen pen;
    bool keeps_all;
} stack[STACK_LIMIT];
static int depth;

static Affine origin;

// What to go back to after a canvas.
static struct {
    Surface surface;
    Affine view;
    Affine transform;
    bool is_down;
} screen;

static void retain_assets(const Pen *holder) {
    asset_retain((Asset *)holder->font);
    asset_retain((Asset *)holder->shader);
    asset_retain((Asset *)holder->canvas);
}

static void release_assets(const Pen *holder) {
    if (holder->font || holder->shader || holder->canvas) {
        asset_release((Asset *)holder->font);
        asset_release((Asset *)holder->shader);
        asset_release((Asset *)holder->canvas);
    }
}

void pen_apply(void) {
    batch_set_paint(&pen.paint);
}

static void switch_surface(Image *canvas) {
    if (!pen.canvas) {
        screen.surface = batch.surface;
        screen.view = batch.view;
        screen.transform = pen.transform;
        screen.is_down = pen.is_down;
    }
    Surface surface = screen.surface;
    if (canvas) {
        Texture *texture = canvas->patch.texture;
        surface = (Surface){
            texture, 0, 0, texture->width, texture->height, texture->width, texture->height, true};
    }
    batch_set_surface(&surface);
    batch_set_view(canvas ? &AFFINE_IDENTITY : &screen.view);
    if (pen.canvas && pen.canvas->patch.texture->has_mipmaps) {
        texture_configure(pen.canvas->patch.texture);
    }
    ASSET_HOLD(pen.canvas, canvas);
    pen.transform = canvas ? AFFINE_IDENTITY : screen.transform;
    pen.is_down = canvas || screen.is_down;
}

static void clear_state(void) {
    if (pen.canvas) {
        switch_surface(NULL);
    }
    release_assets(&pen);
    pen = (Pen){
        .is_smooth = picture_default_filter() == FILTER_LINEAR,
        .transform = AFFINE_IDENTITY,
        .color = {1, 1, 1, 1},
        .tint = {255, 255, 255, 255},
        .line_width = 1,
        .point_size = 1,
    };
    pen_apply();
}

void pen_lift(void) {
    for (; depth > 0; depth--) {
        release_assets(&stack[depth - 1].pen);
    }
    clear_state();
}

void pen_reset(const Affine *transform, bool is_in_world) {
    if (pen.is_down || depth > 0) {
        pen_lift();
    }
    pen.is_down = true;
    pen.is_in_world = is_in_world;
    pen.transform = *transform;
    origin = *transform;
}

bool pen_refuse(void) {
    return error_set("drawing only works inside draw and draw_screen, or on a canvas");
}

const Affine *pen_origin(void) {
    static const Affine identity = {.a = 1, .d = 1};
    return pen.canvas ? &identity : &origin;
}

static bool refuse_feedback(void) {
    return error_set("a canvas can't be drawn from while it is drawn on");
}

bool pen_set_canvas(Image *canvas) {
    if (canvas && !canvas->is_canvas) {
        return error_set("the image is not a canvas: make one with cs.canvas.new");
    }
    if (effect_samples(pen.shader, canvas)) {
        return refuse_feedback();
    }
    if (canvas != pen.canvas) {
        switch_surface(canvas);
    }
    if (!pen.is_down) {
        clear_state();
    }
    return true;
}

bool pen_set_shader(Shader *shader) {
    if (effect_samples(shader, pen.canvas)) {
        return refuse_feedback();
    }
    ASSET_HOLD(pen.shader, shader);
    pen.paint.program = effect_program(shader);
    pen_apply();
    return true;
}

bool pen_push(bool keeps_all) {
    if (depth == STACK_LIMIT) {
        return error_set("there are more pushes than the limit of %d: is a pop missing?",
                         STACK_LIMIT);
    }
    stack[depth].keeps_all = keeps_all;
    if (keeps_all) {
        stack[depth].pen = pen;
        retain_assets(&pen);
    } else {
        stack[depth].pen = (Pen){.transform = pen.transform};
    }
    depth++;
    return true;
}

bool pen_pop(void) {
    if (depth == 0) {
        return error_set("there are more pops than pushes");
    }
    const Pen *kept = &stack[--depth].pen;
    if (!stack[depth].keeps_all) {
        pen.transform = kept->transform;
        return true;
    }
    if (kept->canvas != pen.canvas) {
        switch_surface(kept->canvas);
    }
    release_assets(&pen);
    pen = *kept;
    pen_apply();
    return true;
}

int pen_enter_canvas(Image *canvas) {
    if (!pen_push(true)) {
        return -1;
    }
    if (!pen_set_canvas(canvas)) {
        pen_pop();
        return -1;
    }
    // A scissor or a mask of the screen's means nothing there.
    pen.paint = (Paint){.program = pen.paint.program, .blend = pen.paint.blend};
    pen_apply();
    return depth - 1;
}

void pen_pop_to(int earlier_depth) {
    while (depth > earlier_depth) {
        pen_pop();
    }
}

bool pen_prepare_slowly(Image *image) {
    if (image->owner == pen.canvas) {
        return refuse_feedback();
    }
    // A shader expects coordinates from 0 to 1 across the image.
    return pen_check() && (!pen.shader || picture_stand_alone(image));
}

double pen_scale(void) {
    return affine_scale(&pen.transform) * affine_scale(batch_to_pixels());
}
