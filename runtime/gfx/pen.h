// The state that scripts draw with.
#pragma once

#include "gfx/effect.h"

ENGINE typedef enum LineJoin {
    LINE_JOIN_MITER,
    LINE_JOIN_BEVEL,
    LINE_JOIN_NONE,
} LineJoin;

// The pen is a user of its font, shader and canvas.
typedef struct Pen {
    // False outside the draw callbacks, unless there is a canvas.
    bool is_down;
    // It began in a block's space, under the camera.
    bool is_in_world;
    // Lines and round shapes get soft edges.
    bool is_smooth;
    LineJoin line_join;
    // From the script's coordinates to the quads'.
    Affine transform;
    Color color;
    Tint tint;
    // NULL for the default font.
    struct Font *font;
    Shader *shader;
    Image *canvas;
    // Call pen_apply after changing it.
    Paint paint;
    double line_width;
    double point_size;
} Pen;

// While it is up, it is in its default state.
extern Pen pen;

// Puts the pen down on the screen, in its default state.
void pen_reset(const Affine *transform, bool is_in_world);

// Also ends any drawing on a canvas.
ENGINE void pen_lift(void);

void pen_apply(void);

// False, with an error, unless the pen is down.
bool pen_refuse(void);
static inline bool pen_check(void) {
    return pen.is_down || pen_refuse();
}

// The transform that the pen started with on this surface.
const Affine *pen_origin(void);

// Works with the pen up too. NULL goes back to the screen.
bool pen_set_canvas(Image *canvas);
bool pen_set_shader(Shader *shader);

bool pen_push(bool keeps_all);
bool pen_pop(void);

// Pushes all state and sets a canvas. Returns the depth for pen_pop_to, or -1 with an error.
ENGINE int pen_enter_canvas(Image *canvas);
ENGINE void pen_pop_to(int earlier_depth);

// Makes an image fit to be drawn with the pen's shader and canvas, or fails.
bool pen_prepare_slowly(Image *image);
static inline bool pen_prepare(Image *image) {
    return (pen.is_down && !pen.shader && !pen.canvas) || pen_prepare_slowly(image);
}

// How many pixels one of the script's units covers.
double pen_scale(void);

// From the space of something that is drawn to the quads', by the arguments that LÖVE's drawing
// functions share. A `scale.y` of NaN stands for `scale.x`.
static inline Affine pen_place(Point at, double rotation, Point scale, Point origin, Point shear) {
    Affine placed = affine_from(at.x, at.y, rotation, scale.x, isnan(scale.y) ? scale.x : scale.y);
    Affine sheared = {.a = 1, .b = shear.y, .c = shear.x, .d = 1};
    sheared = affine_after_move(&sheared, -origin.x, -origin.y);
    Affine local = affine_multiply(&placed, &sheared);
    return affine_multiply(&pen.transform, &local);
}
