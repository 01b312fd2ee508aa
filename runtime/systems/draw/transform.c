#include "systems/draw/transform.h"

#include "gfx/pen.h"
#include "systems/camera/frame.h"

Status draw_push(Stack what) {
    return pen_check() && pen_push(what == STACK_ALL);
}

Status draw_pop(void) {
    return pen_check() && pen_pop();
}

static inline bool change_space(Affine change) {
    if (!pen_check()) {
        return false;
    }
    pen.transform = affine_multiply(&pen.transform, &change);
    return true;
}

Status draw_translate(double dx, double dy) {
    return change_space(affine_move(dx, dy));
}

Status draw_rotate(double radians) {
    return change_space(affine_from(0, 0, radians, 1, 1));
}

Status draw_scale(double scale_x, double scale_y) {
    return change_space((Affine){.a = scale_x, .d = isnan(scale_y) ? scale_x : scale_y});
}

Status draw_shear(double shear_x, double shear_y) {
    return change_space((Affine){.a = 1, .b = shear_y, .c = shear_x, .d = 1});
}

Status draw_origin(void) {
    if (!pen_check()) {
        return false;
    }
    pen.transform = *pen_origin();
    return true;
}

Status draw_parallax(double factor_x, double factor_y) {
    if (!pen_check()) {
        return false;
    }
    if (!pen.canvas && pen.is_in_world) {
        Point shift =
            camera_parallax_shift((Point){factor_x, isnan(factor_y) ? factor_x : factor_y});
        pen.transform.x += shift.x;
        pen.transform.y += shift.y;
    }
    return true;
}

static bool map_point(bool is_inverse, double x, double y, double *mapped_x, double *mapped_y) {
    Affine to_screen = affine_multiply(&batch.view, &pen.transform);
    Point point = is_inverse ? affine_undo(&to_screen, x, y) : affine_apply(&to_screen, x, y);
    *mapped_x = point.x;
    *mapped_y = point.y;
    return pen_check();
}

Status draw_transform_point(double x, double y, double *screen_x, double *screen_y) {
    return map_point(false, x, y, screen_x, screen_y);
}

Status draw_inverse_transform_point(double screen_x, double screen_y, double *x, double *y) {
    return map_point(true, screen_x, screen_y, x, y);
}
