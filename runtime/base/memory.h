// Counted allocation. Each function that fails records "out of memory" and changes nothing.
#pragma once

#include "base/api.h"

// Zeroed memory, or NULL.
void *memory_new(size_t size);

// Like realloc, with the added bytes zeroed.
void *memory_resize(void *memory, size_t size);

// Whether the process could have that much more now. Asking first spares a reader from filling the
// memory before it fails.
bool memory_has_room(size_t size);

char *memory_copy_string(const char *text);

ENGINE void memory_free(void *memory);

// Counts, or with a negative size stops counting, memory that a library or the GPU holds for us.
void memory_count(ptrdiff_t size);

ENGINE double memory_in_use(void);
