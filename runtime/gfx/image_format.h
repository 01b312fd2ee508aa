// Tells an image file's format and size from its header, which SDL_image can't do.
#pragma once

#include "base/api.h"

#include <SDL.h>

typedef struct ImageHeader {
    SDL_Surface *(*decode)(SDL_RWops *stream);
    int64_t width, height;
    bool is_cmyk;
    // The file's structure shows that its end is missing, or can't be decoded.
    bool is_cut_off;
    // The decoder reads on until nothing is left, so running out is no sign of a cut.
    bool is_read_whole;
} ImageHeader;

bool image_format_read_header(const uint8_t *bytes, size_t size, ImageHeader *header);
