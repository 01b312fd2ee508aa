// A game's icon at the sizes that an executable holds.
#pragma once

#include "base/api.h"

// X11 ends a program whose request is too large.
enum {
    ICON_SIDE_LIMIT = 1024
};

// One of the game's image files, fitted in a square: the bytes of a PNG file, for memory_free.
ENGINE char *icon_encode(const char *path, int side, size_t *size);
