#include "base/maths.h"

Affine affine_invert(const Affine *m) {
    double determinant = affine_determinant(m);
    Affine inverse = {
        .a = m->d / determinant,
        .b = -m->b / determinant,
        .c = -m->c / determinant,
        .d = m->a / determinant,
    };
    Point origin = affine_apply(&inverse, -m->x, -m->y);
    inverse.x = origin.x;
    inverse.y = origin.y;
    return inverse;
}

Point affine_undo(const Affine *m, double x, double y) {
    Affine inverse = affine_invert(m);
    return affine_apply(&inverse, x, y);
}

Box affine_bounds(const Affine *m, Box box) {
    double half_width = (box.right - box.left) / 2;
    double half_height = (box.bottom - box.top) / 2;
    Point centre = affine_apply(m, box.left + half_width, box.top + half_height);
    double reach_x = fabs(m->a * half_width) + fabs(m->c * half_height);
    double reach_y = fabs(m->b * half_width) + fabs(m->d * half_height);
    return (Box){centre.x - reach_x, centre.y - reach_y, centre.x + reach_x, centre.y + reach_y};
}
