#include "systems/draw/text.h"

#include "gfx/pen.h"
#include "systems/font/fonts.h"

static const TextSpan *next_spans;

Status draw_set_font(Font *font) {
    if (!pen_check()) {
        return false;
    }
    asset_retain((Asset *)font);
    asset_release((Asset *)pen.font);
    pen.font = font;
    return true;
}

Font *draw_get_font(void) {
    return pen.font ? pen.font : fonts_default();
}

void draw_use_spans(const TextSpan *spans) {
    next_spans = spans;
}

Status draw_text(const char *text, size_t text_length, double x, double y, double r, double sx,
                 double sy, double ox, double oy, double kx, double ky) {
    return draw_text_wrapped(text, text_length, x, y, INFINITY, TEXT_ALIGN_LEFT, r, sx, sy, ox, oy,
                             kx, ky);
}

Status draw_text_wrapped(const char *text, size_t text_length, double x, double y, double width,
                         TextAlign align, double r, double sx, double sy, double ox, double oy,
                         double kx, double ky) {
    Text whole = {draw_get_font(), text, text_length, pen.tint, next_spans, width, align};
    next_spans = NULL;
    if (!pen_check() || !whole.font) {
        return false;
    }
    Affine placed = affine_from(x, y, r, sx, isnan(sy) ? sx : sy);
    Affine sheared = {.a = 1, .b = ky, .c = kx, .d = 1, .x = -ox - kx * oy, .y = -oy - ky * ox};
    Affine local = affine_multiply(&placed, &sheared);
    Affine transform = affine_multiply(&pen.transform, &local);
    return text_draw(&whole, &transform);
}
