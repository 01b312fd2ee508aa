#include "systems/pixels.h"

#include "base/error.h"
#include "base/memory.h"
#include "gfx/pen.h"
#include "gfx/screen.h"

#include <string.h>

static void free_pixels(Asset *asset) {
    memory_free(((Pixels *)asset)->bitmap.bytes);
    memory_free(asset);
}

AssetType pixels_asset_type = {.name = "pixels", .free = free_pixels};

Pixels *pixels_adopt(Bitmap *bitmap) {
    Pixels *pixels = memory_new(sizeof *pixels);
    if (!pixels) {
        memory_free(bitmap->bytes);
        return NULL;
    }
    pixels->bitmap = *bitmap;
    if (!asset_register(&pixels->asset, &pixels_asset_type, NULL, 0)) {
        return NULL;
    }
    asset_add_weight(&pixels->asset, bitmap_size(bitmap->width, bitmap->height));
    return pixels;
}

Pixels *pixels_new(int width, int height) {
    int limit = texture_side_limit();
    if (width < 1 || height < 1 || width > limit || height > limit) {
        error_set("the width and height must be from 1 to %d, not %d and %d", limit, width, height);
        return NULL;
    }
    Bitmap bitmap;
    return bitmap_new(&bitmap, width, height) ? pixels_adopt(&bitmap) : NULL;
}

Pixels *pixels_load(const char *path) {
    Bitmap bitmap;
    return bitmap_load(&bitmap, path, texture_side_limit()) ? pixels_adopt(&bitmap) : NULL;
}

Pixels *pixels_decode(const char *bytes, size_t bytes_length) {
    Bitmap bitmap;
    return bitmap_decode(&bitmap, bytes, bytes_length, texture_side_limit()) ? pixels_adopt(&bitmap)
                                                                             : NULL;
}

Pixels *draw_capture(void) {
    if (pen.canvas) {
        error_set("it reads the screen; use to_pixels for a canvas");
        return NULL;
    }
    Bitmap bitmap;
    return pen_check() && screen_read(&batch.surface, &bitmap) ? pixels_adopt(&bitmap) : NULL;
}

int pixels_get_width(Pixels *pixels) {
    return pixels->bitmap.width;
}

int pixels_get_height(Pixels *pixels) {
    return pixels->bitmap.height;
}

static inline uint8_t *find_pixel(const Pixels *pixels, double x, double y) {
    const Bitmap *bitmap = &pixels->bitmap;
    if (x < 0 || y < 0 || x >= bitmap->width || y >= bitmap->height) {
        error_set("%g, %g is outside the %d x %d pixels, which count from 0", x, y, bitmap->width,
                  bitmap->height);
        return NULL;
    }
    return bitmap_pixel(bitmap, (int)x, (int)y);
}

Status pixels_get_pixel(Pixels *pixels, double x, double y, double *r, double *g, double *b,
                        double *a) {
    const uint8_t *pixel = find_pixel(pixels, x, y);
    if (pixel) {
        *r = pixel[0] / 255.0;
        *g = pixel[1] / 255.0;
        *b = pixel[2] / 255.0;
        *a = pixel[3] / 255.0;
    }
    return pixel != NULL;
}

Status pixels_set_pixel(Pixels *pixels, double x, double y, const Color *color) {
    uint8_t *pixel = find_pixel(pixels, x, y);
    if (pixel) {
        Tint tint = tint_from(color->r, color->g, color->b, color->a);
        memcpy(pixel, &tint, sizeof tint);
    }
    return pixel != NULL;
}

// A stretch along one axis that lies within both the source and the target.
typedef struct Overlap {
    int from, to, length;
} Overlap;

static Overlap overlap(double from, double to, double length, int source_size, int target_size) {
    double skipped = fmax(0, fmax(-from, -to));
    double kept = fmin(length, fmin(source_size - from, target_size - to)) - skipped;
    return kept > 0 ? (Overlap){(int)(from + skipped), (int)(to + skipped), (int)kept}
                    : (Overlap){0};
}

void pixels_paste(Pixels *pixels, Pixels *source, int x, int y, int left, int top, int width,
                  int height) {
    Overlap across = overlap(left, x, width, source->bitmap.width, pixels->bitmap.width);
    Overlap down = overlap(top, y, height, source->bitmap.height, pixels->bitmap.height);
    for (int i = 0; i < down.length; i++) {
        // Pasting pixels further down in themselves must start from the bottom.
        int row = down.to > down.from ? down.length - 1 - i : i;
        memmove(bitmap_pixel(&pixels->bitmap, across.to, down.to + row),
                bitmap_pixel(&source->bitmap, across.from, down.from + row),
                bitmap_size(across.length, 1));
    }
}

char *pixels_to_png(Pixels *pixels, size_t *size) {
    return bitmap_encode(&pixels->bitmap, size);
}
