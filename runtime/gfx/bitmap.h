// Pictures in main memory: decoding and encoding.
#pragma once

#include "base/api.h"

// Rows of red, green, blue and alpha bytes, from the top.
typedef struct Bitmap {
    int width, height;
    // For memory_free.
    uint8_t *bytes;
} Bitmap;

static inline size_t bitmap_size(int width, int height) {
    return (size_t)width * (size_t)height * 4;
}

static inline bool bitmap_contains(const Bitmap *bitmap, int64_t x, int64_t y) {
    return x >= 0 && y >= 0 && x < bitmap->width && y < bitmap->height;
}

static inline uint8_t *bitmap_pixel(const Bitmap *bitmap, int x, int y) {
    return bitmap->bytes + bitmap_size(bitmap->width, y) + bitmap_size(x, 1);
}

// Transparent black.
bool bitmap_new(Bitmap *bitmap, int width, int height);

bool bitmap_copy(Bitmap *copy, const Bitmap *source);

// Decodes a game's file. One with a side over `side_limit` is refused before it is decoded.
bool bitmap_load(Bitmap *bitmap, const char *path, int side_limit);

// The same for a file's bytes. The error names no path.
bool bitmap_decode(Bitmap *bitmap, const char *bytes, size_t size, int side_limit);

// Textures hold colour times alpha, so that filtering leaves no fringe around transparent parts.
void bitmap_premultiply(Bitmap *bitmap);
void bitmap_unpremultiply(Bitmap *bitmap);

// The bytes of a PNG file, for memory_free, or NULL.
char *bitmap_encode(const Bitmap *bitmap, size_t *size);

// Writes a PNG file at a native path.
bool bitmap_save(const Bitmap *bitmap, const char *path);
