#include "systems/draw/text.h"

#include "gfx/pen.h"
#include "gfx/text.h"

Status draw_set_font(Font *font) {
    if (!pen_check()) {
        return false;
    }
    asset_retain((Asset *)font);
    asset_release((Asset *)pen.font);
    pen.font = font;
    return true;
}

Status draw_text(const char *text, size_t text_length, double x, double y) {
    Font *font = pen.font ? pen.font : typeface_default();
    Affine place = affine_multiply(&pen.transform, &(Affine){.a = 1, .d = 1, .x = x, .y = y});
    return pen_check() && font && text_draw(font, text, text_length, &place, pen.tint);
}
