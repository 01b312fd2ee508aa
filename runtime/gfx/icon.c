#include "gfx/icon.h"

#include "base/memory.h"
#include "gfx/bitmap.h"

#include <math.h>

// How much of a pixel's side lies in a span.
static double overlap(int pixel, double start, double length) {
    return fmin(pixel + 1, start + length) - fmax(pixel, start);
}

// The mean of a square of the picture, which keeps enlarged pixel art sharp.
static void average(const Bitmap *source, double left, double top, double side, uint8_t *pixel) {
    double sums[4] = {0};
    for (int y = (int)fmax(top, 0); y < fmin(top + side, source->height); y++) {
        for (int x = (int)fmax(left, 0); x < fmin(left + side, source->width); x++) {
            double share = overlap(x, left, side) * overlap(y, top, side) / (side * side);
            for (int channel = 0; channel < 4; channel++) {
                sums[channel] += share * bitmap_pixel(source, x, y)[channel];
            }
        }
    }
    for (int channel = 0; channel < 4; channel++) {
        pixel[channel] = (uint8_t)lround(sums[channel]);
    }
}

static void fit(const Bitmap *source, Bitmap *icon) {
    double extent = fmax(source->width, source->height);
    double step = extent / icon->width;
    double left = (source->width - extent) / 2;
    double top = (source->height - extent) / 2;
    for (int y = 0; y < icon->height; y++) {
        for (int x = 0; x < icon->width; x++) {
            average(source, left + x * step, top + y * step, step, bitmap_pixel(icon, x, y));
        }
    }
}

char *icon_encode(const char *path, int side, size_t *size) {
    Bitmap source;
    if (!bitmap_load(&source, path, ICON_SIDE_LIMIT)) {
        return NULL;
    }
    char *bytes = NULL;
    Bitmap icon;
    if (bitmap_new(&icon, side, side)) {
        bitmap_premultiply(&source);
        fit(&source, &icon);
        bitmap_unpremultiply(&icon);
        bytes = bitmap_encode(&icon, size);
        memory_free(icon.bytes);
    }
    memory_free(source.bytes);
    return bytes;
}
