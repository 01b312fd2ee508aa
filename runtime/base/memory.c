#include "base/memory.h"

#include "base/error.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct Header {
    _Alignas(max_align_t) size_t size;
} Header;

static atomic_ptrdiff_t bytes_in_use;

// From here on memory comes zeroed from the system, and costs nothing until it is touched.
enum {
    LARGE_SIZE = 1 << 20
};

void *memory_new(size_t size) {
    if (size < LARGE_SIZE) {
        return memory_resize(NULL, size);
    }
    Header *header = size <= PTRDIFF_MAX / 2 ? calloc(1, sizeof(Header) + size) : NULL;
    if (!header) {
        error_set("out of memory");
        return NULL;
    }
    header->size = size;
    memory_count((ptrdiff_t)size);
    return header + 1;
}

bool memory_has_room(size_t size) {
    if (size < LARGE_SIZE) {
        return true;
    }
    // Volatile, or the compiler would take the answer for granted.
    void *volatile trial = malloc(size);
    bool has_room = trial != NULL;
    free(trial);
    return has_room || error_set("out of memory: it needs about %zu MiB", size >> 20);
}

void *memory_resize(void *memory, size_t size) {
    Header *header = memory ? (Header *)memory - 1 : NULL;
    size_t old_size = header ? header->size : 0;
    Header *resized = size <= PTRDIFF_MAX / 2 ? realloc(header, sizeof(Header) + size) : NULL;
    if (!resized) {
        error_set("out of memory");
        return NULL;
    }
    resized->size = size;
    if (size > old_size) {
        memset((char *)(resized + 1) + old_size, 0, size - old_size);
    }
    memory_count((ptrdiff_t)size - (ptrdiff_t)old_size);
    return resized + 1;
}

char *memory_copy_string(const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = memory_new(size);
    if (copy) {
        memcpy(copy, text, size);
    }
    return copy;
}

void memory_free(void *memory) {
    if (memory) {
        Header *header = (Header *)memory - 1;
        memory_count(-(ptrdiff_t)header->size);
        free(header);
    }
}

void memory_count(ptrdiff_t size) {
    atomic_fetch_add_explicit(&bytes_in_use, size, memory_order_relaxed);
}

double memory_in_use(void) {
    return (double)atomic_load_explicit(&bytes_in_use, memory_order_relaxed);
}
