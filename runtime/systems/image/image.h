#pragma once

#include "gfx/picture.h"
#include "systems/pixels.h"

// Loads a PNG, JPEG, BMP, GIF, QOI, TGA or WebP file. The same path gives the same image.
API Image *image_load(Image *path);

// Makes an image from a copy of pixels.
API Image *image_new(Pixels *pixels);

// A transparent image that can be drawn on.
API Image *canvas_new(int width, int height);

// The image's width in pixels.
API int image_get_width(Image *image);
// The image's height in pixels.
API int image_get_height(Image *image);

// A rectangle of the image, as an image that shares its pixels and its settings.
API Image *image_region(Image *image, int x, int y, int width, int height);

// For an image that is a plain rectangle of a file's: that path, and x, y, width and height. Else
// NULL.
ENGINE const char *image_find_region(const Image *image, int *region);

// Sets how the image is sampled when it is scaled.
API Status image_set_filter(Image *image, Filter filter);
// How the image is sampled when it is scaled.
API Filter image_get_filter(Image *image);

// Sets what lies beyond the image's edges. The second is for y, if it differs.
API Status image_set_wrap(Image *image, Wrap wrap, Wrap wrap_y OR(NULL));
// What lies beyond the image's edges.
API Wrap image_get_wrap(Image *image);

// Gives the image smaller copies, which keep it from sparkling when it is scaled down.
API Status image_set_mipmaps(Image *image, bool mipmaps);
// Whether the image has smaller copies for when it is scaled down.
API bool image_get_mipmaps(Image *image);

// A copy of the image's pixels. It waits for the GPU.
API Pixels *image_to_pixels(Image *image);

// Writes pixels over a part of the image.
API Status image_replace_pixels(Image *image, Pixels *pixels, int x OR(0), int y OR(0));
