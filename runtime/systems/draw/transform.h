#pragma once

#include "base/api.h"

ENGINE typedef enum Stack {
    STACK_TRANSFORM,
    STACK_ALL,
} Stack;

// Remembers the transform, or all of the drawing state, until `pop`.
API Status draw_push(Stack what OR("transform"));
// Goes back to what the last `push` remembered.
API Status draw_pop(void);

// Moves the space that is drawn in.
API Status draw_translate(double dx, double dy);
// Turns the space that is drawn in, clockwise.
API Status draw_rotate(double radians);
// Scales the space that is drawn in. One factor stands for both.
API Status draw_scale(double scale_x, double scale_y OR(NAN));
// Shears the space that is drawn in.
API Status draw_shear(double shear_x, double shear_y);

// Goes back to the space that the callback, or the canvas, began with.
API Status draw_origin(void);

// Makes what is drawn next move by this share of the camera's movement: 0 stays put on the screen.
API Status draw_parallax(double factor_x, double factor_y OR(NAN));

// Where a point of the present space is on the screen or the canvas.
API Status draw_transform_point(double x, double y, double *screen_x, double *screen_y);
// Where a point of the screen or the canvas is in the present space.
API Status draw_inverse_transform_point(double screen_x, double screen_y, double *x, double *y);
