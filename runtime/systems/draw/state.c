#include "systems/draw/state.h"

#include "base/error.h"
#include "gfx/screen.h"

#include <string.h>

Status draw_set_color(const Color *color) {
    if (!pen_check()) {
        return false;
    }
    pen.color = *color;
    pen.tint = tint_from(color->r, color->g, color->b, color->a);
    return true;
}

void draw_get_color(double *r, double *g, double *b, double *a) {
    *r = pen.color.r;
    *g = pen.color.g;
    *b = pen.color.b;
    *a = pen.color.a;
}

static bool set_size(double *setting, double size) {
    if (size < 0) {
        return error_set("the size can't be negative");
    }
    if (!pen_check()) {
        return false;
    }
    *setting = size;
    return true;
}

Status draw_set_line_width(double width) {
    return set_size(&pen.line_width, width);
}

double draw_get_line_width(void) {
    return pen.line_width;
}

Status draw_set_point_size(double size) {
    return set_size(&pen.point_size, size);
}

Status draw_set_line_join(LineJoin join) {
    if (!pen_check()) {
        return false;
    }
    pen.line_join = join;
    return true;
}

Status draw_set_line_style(LineStyle style) {
    if (!pen_check()) {
        return false;
    }
    pen.is_smooth = style == LINE_STYLE_SMOOTH;
    return true;
}

Status draw_set_blend_mode(BlendMode mode) {
    if (!pen_check()) {
        return false;
    }
    pen.paint.blend = (uint8_t)mode;
    pen_apply();
    return true;
}

BlendMode draw_get_blend_mode(void) {
    return pen.paint.blend;
}

static bool limit_to(double x, double y, double width, double height, Box within) {
    if (!(width >= 0 && height >= 0) || isnan(x) || isnan(y)) {
        return error_set("it takes x, y, and a width and a height that are not negative");
    }
    pen.paint.has_scissor = true;
    pen.paint.scissor[0] = (float)clamp(x, within.left, within.right);
    pen.paint.scissor[1] = (float)clamp(y, within.top, within.bottom);
    pen.paint.scissor[2] = (float)clamp(x + width, within.left, within.right);
    pen.paint.scissor[3] = (float)clamp(y + height, within.top, within.bottom);
    pen_apply();
    return true;
}

static const Box EVERYWHERE = {-1e9, -1e9, 1e9, 1e9};

Status draw_set_scissor(double x, double y, double width, double height) {
    if (!pen_check()) {
        return false;
    }
    if (!isnan(x)) {
        return limit_to(x, y, width, height, EVERYWHERE);
    }
    pen.paint.has_scissor = false;
    memset(pen.paint.scissor, 0, sizeof pen.paint.scissor);
    pen_apply();
    return true;
}

Status draw_intersect_scissor(double x, double y, double width, double height) {
    const float *now = pen.paint.scissor;
    Box within = pen.paint.has_scissor ? (Box){now[0], now[1], now[2], now[3]} : EVERYWHERE;
    return pen_check() && limit_to(x, y, width, height, within);
}

static bool check_stencil_value(int value) {
    return error_check_range("a stencil value", value, 0, UINT8_MAX);
}

Status draw_set_stencil_test(Comparison comparison, int value) {
    if (!pen_check() || !check_stencil_value(value)) {
        return false;
    }
    pen.paint.stencil_test = (uint8_t)comparison;
    pen.paint.stencil_reference = (uint8_t)value;
    pen_apply();
    return true;
}

Status draw_begin_stencil(StencilAction action, int value, bool keeps_values) {
    if (!pen_check() || !check_stencil_value(value)) {
        return false;
    }
    if (!keeps_values) {
        batch_clear(NULL, true);
    }
    screen_clears_stencil = true;
    pen.paint.writes_stencil = true;
    pen.paint.stencil_action = (uint8_t)action;
    pen.paint.stencil_value = (uint8_t)value;
    pen_apply();
    return true;
}

void draw_end_stencil(void) {
    pen.paint.writes_stencil = false;
    pen.paint.stencil_action = 0;
    pen.paint.stencil_value = 0;
    pen_apply();
}

Status draw_set_shader(Shader *shader) {
    return pen_check() && pen_set_shader(shader);
}

void draw_set_screen_shader(Shader *shader) {
    screen_set_shader(shader);
}

Status draw_set_canvas(Image *canvas) {
    return pen_set_canvas(canvas);
}

Status draw_clear(const Color *color) {
    if (!pen_check()) {
        return false;
    }
    batch_clear(color, true);
    return true;
}
