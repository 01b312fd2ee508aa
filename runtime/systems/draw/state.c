#include "systems/draw/state.h"

#include "gfx/pen.h"

Status draw_set_color(const Color *color) {
    if (!pen_check()) {
        return false;
    }
    pen.color = *color;
    pen.tint = tint_from(color->r, color->g, color->b, color->a);
    return true;
}
