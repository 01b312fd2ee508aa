#include "base/array.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

bool array_grow(void *items, uint32_t *capacity, size_t needed, size_t item_size) {
    if (needed > INT32_MAX) {
        return error_set("out of memory");
    }
    // An eighth is still geometric, and keeps the spare room of per-block arrays small.
    size_t new_capacity = needed + needed / 8 + 8;
    void *memory;
    memcpy(&memory, items, sizeof memory);
    memory = memory_resize(memory, new_capacity * item_size);
    if (!memory) {
        return false;
    }
    memcpy(items, &memory, sizeof memory);
    *capacity = (uint32_t)new_capacity;
    return true;
}
