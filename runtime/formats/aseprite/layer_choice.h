#pragma once

#include <stddef.h>

// Which layers to draw. With no names, the visible ones. Otherwise the layers and groups of those
// names, even if they are hidden.
typedef struct LayerChoice {
    const char *const *names;
    size_t count;
} LayerChoice;
