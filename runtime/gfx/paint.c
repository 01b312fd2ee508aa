#include "gfx/paint.h"

#include "gfx/gl.h"

const char *const blend_mode_names[] = {"alpha",   "add",     "subtract", "multiply", "screen",
                                        "replace", "lighten", "darken",   NULL};

// For premultiplied colour.
static const struct {
    GLenum equation, source, destination, alpha_source, alpha_destination;
} blends[] = {
    [BLEND_MODE_ALPHA] = {GL_FUNC_ADD, GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE,
                          GL_ONE_MINUS_SRC_ALPHA},
    [BLEND_MODE_ADD] = {GL_FUNC_ADD, GL_ONE, GL_ONE, GL_ZERO, GL_ONE},
    [BLEND_MODE_SUBTRACT] = {GL_FUNC_REVERSE_SUBTRACT, GL_ONE, GL_ONE, GL_ZERO, GL_ONE},
    [BLEND_MODE_MULTIPLY] = {GL_FUNC_ADD, GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE},
    [BLEND_MODE_SCREEN] = {GL_FUNC_ADD, GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE,
                           GL_ONE_MINUS_SRC_ALPHA},
    [BLEND_MODE_REPLACE] = {GL_FUNC_ADD, GL_ONE, GL_ZERO, GL_ONE, GL_ZERO},
    [BLEND_MODE_LIGHTEN] = {GL_MAX, GL_ONE, GL_ONE, GL_ONE, GL_ONE},
    [BLEND_MODE_DARKEN] = {GL_MIN, GL_ONE, GL_ONE, GL_ONE, GL_ONE},
};

static const GLenum stencil_actions[] = {GL_REPLACE,   GL_INCR,      GL_DECR,
                                         GL_INCR_WRAP, GL_DECR_WRAP, GL_INVERT};

// OpenGL puts the given value on the left, and LÖVE on the right.
static const GLenum comparisons[] = {GL_ALWAYS,  GL_NEVER,  GL_EQUAL, GL_NOTEQUAL,
                                     GL_GREATER, GL_GEQUAL, GL_LESS,  GL_LEQUAL};

static int to_pixel(float units, double size, int pixels) {
    return (int)clamp(round(units / size * pixels), 0, pixels);
}

// Always on, since clearing and points ignore the viewport.
static void apply_scissor(const Paint *paint, const Surface *surface) {
    int left = 0;
    int top = 0;
    int right = surface->pixel_width;
    int bottom = surface->pixel_height;
    if (paint->has_scissor) {
        left = to_pixel(paint->scissor[0], surface->width, surface->pixel_width);
        top = to_pixel(paint->scissor[1], surface->height, surface->pixel_height);
        right = to_pixel(paint->scissor[2], surface->width, surface->pixel_width);
        bottom = to_pixel(paint->scissor[3], surface->height, surface->pixel_height);
    }
    int first_row = surface->is_top_first ? top : surface->pixel_height - bottom;
    gl.Enable(GL_SCISSOR_TEST);
    gl.Scissor(surface->x + left, surface->y + first_row, right - left, bottom - top);
}

static void apply_stencil(const Paint *paint) {
    gl.Enable(GL_STENCIL_TEST);
    if (paint->writes_stencil) {
        gl.StencilFunc(GL_ALWAYS, paint->stencil_value, 0xff);
        gl.StencilOp(GL_KEEP, GL_KEEP, stencil_actions[paint->stencil_action]);
    } else {
        gl.StencilFunc(comparisons[paint->stencil_test], paint->stencil_reference, 0xff);
        gl.StencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    }
}

void paint_apply(const Paint *paint, const Surface *surface) {
    bool uses_stencil = paint->writes_stencil || paint->stencil_test != COMPARISON_ALWAYS;
    texture_bind_framebuffer(surface->texture, uses_stencil);
    gl.Viewport(surface->x, surface->y, surface->pixel_width, surface->pixel_height);
    apply_scissor(paint, surface);
    if (uses_stencil) {
        apply_stencil(paint);
    } else {
        gl.Disable(GL_STENCIL_TEST);
    }
    bool writes_color = !paint->writes_stencil;
    gl.ColorMask(writes_color, writes_color, writes_color, writes_color);
    gl.BlendEquation(blends[paint->blend].equation);
    gl.BlendFuncSeparate(blends[paint->blend].source, blends[paint->blend].destination,
                         blends[paint->blend].alpha_source, blends[paint->blend].alpha_destination);
}

void paint_erase(Texture *texture) {
    paint_apply(&(Paint){0}, &(Surface){texture, .pixel_width = texture->width,
                                        .pixel_height = texture->height});
    gl.ClearColor(0, 0, 0, 0);
    gl.Clear(GL_COLOR_BUFFER_BIT);
}
