#include "gfx/pen.h"

#include "base/asset.h"
#include "base/error.h"

Pen pen;

void pen_reset(const Affine *transform) {
    asset_release((Asset *)pen.font);
    pen = (Pen){
        .is_down = true,
        .transform = *transform,
        .color = {1, 1, 1, 1},
        .tint = {255, 255, 255, 255},
    };
}

void pen_lift(void) {
    pen_reset(&AFFINE_IDENTITY);
    pen.is_down = false;
}

bool pen_refuse(void) {
    return error_set("drawing only works inside draw and draw_screen");
}
