// The formulas are those of the W3C's Compositing and Blending, with three more of Aseprite's.
#include "formats/aseprite/blend.h"

#include <math.h>
#include <stdlib.h>

static int screen(int below, int above) {
    return below + above - share_of(below, above);
}

static int hard_light(int base, int light) {
    return light < 128 ? share_of(base, 2 * light) : screen(base, 2 * light - 255);
}

static int quotient(int dividend, int divisor) {
    if (dividend == 0) {
        return 0;
    }
    return dividend >= divisor ? 255 : (dividend * 255 + divisor / 2) / divisor;
}

static int soft_light(double base, double light) {
    double brightest = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : sqrt(base);
    double room = light <= 0.5 ? base * (1 - base) : brightest - base;
    return (int)((base + (2 * light - 1) * room) * 255 + 0.5);
}

static int mix_channel(int below, int above, AseBlend mode) {
    switch (mode) {
    case ASE_BLEND_MULTIPLY:
        return share_of(below, above);
    case ASE_BLEND_SCREEN:
        return screen(below, above);
    case ASE_BLEND_OVERLAY:
        return hard_light(above, below);
    case ASE_BLEND_DARKEN:
        return below < above ? below : above;
    case ASE_BLEND_LIGHTEN:
        return below > above ? below : above;
    case ASE_BLEND_COLOR_DODGE:
        return quotient(below, 255 - above);
    case ASE_BLEND_COLOR_BURN:
        return 255 - quotient(255 - below, above);
    case ASE_BLEND_HARD_LIGHT:
        return hard_light(below, above);
    case ASE_BLEND_SOFT_LIGHT:
        return soft_light(below / 255.0, above / 255.0);
    case ASE_BLEND_DIFFERENCE:
        return abs(below - above);
    case ASE_BLEND_EXCLUSION:
        return below + above - 2 * share_of(below, above);
    case ASE_BLEND_ADDITION:
        return below + above < 255 ? below + above : 255;
    case ASE_BLEND_SUBTRACT:
        return below > above ? below - above : 0;
    case ASE_BLEND_DIVIDE:
        return quotient(below, above);
    default:
        return above;
    }
}

// Red, green and blue from 0 to 1.
typedef struct Shade {
    double channels[3];
} Shade;

static Shade shade_of(Pixel pixel) {
    const uint8_t *bytes = pixel.channels;
    return (Shade){{bytes[0] / 255.0, bytes[1] / 255.0, bytes[2] / 255.0}};
}

static double least(Shade shade) {
    return fmin(shade.channels[0], fmin(shade.channels[1], shade.channels[2]));
}

static double most(Shade shade) {
    return fmax(shade.channels[0], fmax(shade.channels[1], shade.channels[2]));
}

static double luminosity(Shade shade) {
    return 0.3 * shade.channels[0] + 0.59 * shade.channels[1] + 0.11 * shade.channels[2];
}

static Shade with_saturation_of(Shade shade, Shade model) {
    double low = least(shade);
    double span = most(shade) - low;
    double saturation = most(model) - least(model);
    for (int i = 0; i < 3; i++) {
        shade.channels[i] = span > 0 ? (shade.channels[i] - low) * saturation / span : 0;
    }
    return shade;
}

static Shade with_luminosity_of(Shade shade, Shade model) {
    double lift = luminosity(model) - luminosity(shade);
    for (int i = 0; i < 3; i++) {
        shade.channels[i] += lift;
    }
    // What has left the range is drawn in towards the grey of the same luminosity.
    double grey = luminosity(shade);
    double low = least(shade);
    double high = most(shade);
    for (int i = 0; i < 3; i++) {
        if (low < 0 && grey > low) {
            shade.channels[i] = grey + (shade.channels[i] - grey) * grey / (grey - low);
        }
        if (high > 1 && high > grey) {
            shade.channels[i] = grey + (shade.channels[i] - grey) * (1 - grey) / (high - grey);
        }
    }
    return shade;
}

static Shade mix_shades(Shade below, Shade above, AseBlend mode) {
    switch (mode) {
    case ASE_BLEND_HUE:
        return with_luminosity_of(with_saturation_of(above, below), below);
    case ASE_BLEND_SATURATION:
        return with_luminosity_of(with_saturation_of(below, above), below);
    case ASE_BLEND_COLOR:
        return with_luminosity_of(above, below);
    default:
        return with_luminosity_of(below, above);
    }
}

// The mode's colour, with the upper pixel's alpha.
static Pixel mix(Pixel below, Pixel above, AseBlend mode) {
    if (mode >= ASE_BLEND_HUE && mode <= ASE_BLEND_LUMINOSITY) {
        Shade shade = mix_shades(shade_of(below), shade_of(above), mode);
        for (int i = 0; i < 3; i++) {
            above.channels[i] = (uint8_t)(255 * fmin(fmax(shade.channels[i], 0), 1));
        }
        return above;
    }
    for (int i = 0; i < 3; i++) {
        above.channels[i] = (uint8_t)mix_channel(below.channels[i], above.channels[i], mode);
    }
    return above;
}

static inline Pixel cover(Pixel below, Pixel above) {
    int alpha = above.channels[ALPHA];
    if (alpha == 255 || below.channels[ALPHA] == 0) {
        return above;
    }
    int total = screen(below.channels[ALPHA], alpha);
    for (int i = 0; i < 3; i++) {
        below.channels[i] += (above.channels[i] - below.channels[i]) * alpha / total;
    }
    below.channels[ALPHA] = (uint8_t)total;
    return below;
}

// Between two pixels of the same alpha.
static Pixel fade(Pixel from, Pixel to, int share) {
    for (int i = 0; i < 3; i++) {
        from.channels[i] += share_of(to.channels[i] - from.channels[i], share);
    }
    return from;
}

// The mode counts for less where there is less below: by that alpha, and again by the overlap.
static Pixel cover_with_mode(Pixel below, Pixel above, AseBlend mode) {
    int backing = below.channels[ALPHA];
    Pixel mixed = cover(below, mix(below, above, mode));
    Pixel weakened = fade(cover(below, above), mixed, backing);
    return fade(weakened, mixed, share_of(backing, above.channels[ALPHA]));
}

void ase_blend_row(Pixel *below, const Pixel *above, int count, AseBlend mode, int opacity) {
    for (int x = 0; x < count; x++) {
        Pixel pixel = above[x];
        pixel.channels[ALPHA] = (uint8_t)share_of(pixel.channels[ALPHA], opacity);
        if (pixel.channels[ALPHA] > 0) {
            below[x] = mode == ASE_BLEND_NORMAL ? cover(below[x], pixel)
                                                : cover_with_mode(below[x], pixel, mode);
        }
    }
}
