#include "systems/draw/text.h"

#include "gfx/pen.h"
#include "systems/font/fonts.h"

static const TextSpan *next_spans;

Status draw_set_font(Font *font) {
    if (!pen_check()) {
        return false;
    }
    ASSET_HOLD(pen.font, font);
    return true;
}

Font *draw_get_font(void) {
    return pen.font ? pen.font : fonts_default();
}

void draw_use_spans(const TextSpan *spans) {
    next_spans = spans;
}

Status draw_text(const char *text, size_t text_length, double x, double y, double rotation,
                 double scale_x, double scale_y, double origin_x, double origin_y, double shear_x,
                 double shear_y) {
    return draw_text_wrapped(text, text_length, x, y, INFINITY, TEXT_ALIGN_LEFT, rotation, scale_x,
                             scale_y, origin_x, origin_y, shear_x, shear_y);
}

Status draw_text_wrapped(const char *text, size_t text_length, double x, double y, double width,
                         TextAlign align, double rotation, double scale_x, double scale_y,
                         double origin_x, double origin_y, double shear_x, double shear_y) {
    Text whole = {draw_get_font(), text, text_length, pen.tint, next_spans, width, align};
    next_spans = NULL;
    if (!pen_check() || !whole.font) {
        return false;
    }
    Affine transform = pen_place((Point){x, y}, rotation, (Point){scale_x, scale_y},
                                 (Point){origin_x, origin_y}, (Point){shear_x, shear_y});
    return text_draw(&whole, &transform);
}
