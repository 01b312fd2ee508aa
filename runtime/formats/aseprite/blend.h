// Aseprite's blend modes, on colours that are not premultiplied, with its rounding.
#pragma once

#include "base/api.h"

// In the order of the file's numbers for them.
typedef enum AseBlend {
    ASE_BLEND_NORMAL,
    ASE_BLEND_MULTIPLY,
    ASE_BLEND_SCREEN,
    ASE_BLEND_OVERLAY,
    ASE_BLEND_DARKEN,
    ASE_BLEND_LIGHTEN,
    ASE_BLEND_COLOR_DODGE,
    ASE_BLEND_COLOR_BURN,
    ASE_BLEND_HARD_LIGHT,
    ASE_BLEND_SOFT_LIGHT,
    ASE_BLEND_DIFFERENCE,
    ASE_BLEND_EXCLUSION,
    ASE_BLEND_HUE,
    ASE_BLEND_SATURATION,
    ASE_BLEND_COLOR,
    ASE_BLEND_LUMINOSITY,
    ASE_BLEND_ADDITION,
    ASE_BLEND_SUBTRACT,
    ASE_BLEND_DIVIDE,
    ASE_BLEND_MODE_COUNT,
} AseBlend;

// Red, green, blue and alpha.
typedef struct Pixel {
    uint8_t channels[4];
} Pixel;

enum {
    ALPHA = 3
};

// The rounded product of two shares of 255. `a` may be negative.
static inline int share_of(int a, int b) {
    int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

// Lays a row of pixels on another. `opacity` is from 0 to 255.
void ase_blend_row(Pixel *below, const Pixel *above, int count, AseBlend mode, int opacity);
