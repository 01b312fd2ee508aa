// Tells an image file's format and size from its header, which SDL_image can't do.
#pragma once

#include "base/api.h"

#include <SDL.h>

typedef struct ImageHeader {
    SDL_Surface *(*decode)(SDL_RWops *stream);
    int64_t width, height;
    bool is_cmyk;
    // Set for formats whose decoder takes the whole file at once and would not notice.
    bool is_cut_off;
} ImageHeader;

bool image_format_read_header(const uint8_t *bytes, size_t size, ImageHeader *header);
