// The state that scripts draw with.
#pragma once

#include "gfx/batch.h"

typedef struct Pen {
    // False outside the draw callbacks.
    bool is_down;
    // From the script's coordinates to the quads'.
    Affine transform;
    Color color;
    Tint tint;
    // NULL for the default font.
    struct Font *font;
} Pen;

extern Pen pen;

// Puts the pen down, in its default state.
void pen_reset(const Affine *transform);

ENGINE void pen_lift(void);

// False, with an error, unless the pen is down.
bool pen_refuse(void);
static inline bool pen_check(void) {
    return pen.is_down || pen_refuse();
}
