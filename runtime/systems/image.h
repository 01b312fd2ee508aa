#pragma once

#include "gfx/picture.h"

// Loads a PNG, JPEG, BMP, GIF, QOI, TGA or WebP file. The same path gives the same image.
API Image *image_load(Image *path);

// The image's width in pixels.
API int image_get_width(Image *image);

// The image's height in pixels.
API int image_get_height(Image *image);
