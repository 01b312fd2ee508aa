// Growable arrays. A zeroed one is empty, and new room is zeroed.
#pragma once

#include "base/api.h"

#define ARRAY(Item) \
    struct { \
        Item *items; \
        uint32_t count; \
        uint32_t capacity; \
    }

// Makes room for `needed` items in all. False when memory runs out. Items may move.
#define ARRAY_RESERVE(array, needed) \
    ((needed) <= (array).capacity || \
     array_grow(&(array).items, &(array).capacity, (needed), sizeof *(array).items))

// Appends a value. False when memory runs out.
#define ARRAY_PUSH(array, value) \
    (ARRAY_RESERVE(array, (size_t)(array).count + 1) && \
     ((array).items[(array).count++] = (value), true))

// `items` is the address of the array's pointer.
bool array_grow(void *items, uint32_t *capacity, size_t needed, size_t item_size);
