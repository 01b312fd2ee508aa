#pragma once

#include "base/asset.h"
#include "gfx/bitmap.h"

// A picture in main memory, whose pixels scripts can read and write.
ASSET(Pixels, pixels);

struct Pixels {
    Asset asset;
    Bitmap bitmap;
};

// Takes over the bitmap, even if it fails.
Pixels *pixels_adopt(Bitmap *bitmap);

// Transparent pixels.
API Pixels *pixels_new(int width, int height);

// A new copy of the pixels of one of the game's image files.
API Pixels *pixels_load(const char *path);

// The pixels of an image file's bytes.
API Pixels *pixels_decode(const char *bytes, size_t bytes_length);

// What has been drawn on the screen so far in this frame, at the window's resolution.
API Pixels *draw_capture(void);

// How many columns there are.
API int pixels_get_width(Pixels *pixels);
// How many rows there are.
API int pixels_get_height(Pixels *pixels);

// A pixel's colour. Columns and rows count from 0.
API Status pixels_get_pixel(Pixels *pixels, double x, double y, double *r, double *g, double *b,
                            double *a);
// Sets a pixel's colour.
API Status pixels_set_pixel(Pixels *pixels, double x, double y, const Color *color);

// Copies other pixels, or a rectangle of them, to a place. What falls outside is left out.
API void pixels_paste(Pixels *pixels, Pixels *source, int x OR(0), int y OR(0), int left OR(0),
                      int top OR(0), int width OR(2147483647), int height OR(2147483647));

// The bytes of a PNG file, for memory_free.
ENGINE char *pixels_to_png(Pixels *pixels, size_t *size);
