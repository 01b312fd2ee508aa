#include "base/lookup.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

enum {
    FIRST_CAPACITY = 32,
    // The hash has 24 bits.
    LARGEST_CAPACITY = 1 << 24,
};

static void *store(Lookup *lookup, uint64_t key, const void *record) {
    uint32_t place = lookup_place(lookup, key);
    lookup->count += lookup->keys[place] == 0;
    lookup->keys[place] = key + 1;
    return memcpy(lookup->records + (size_t)place * lookup->record_size, record,
                  lookup->record_size);
}

static bool grow(Lookup *lookup) {
    if (lookup->capacity == LARGEST_CAPACITY) {
        return error_set("out of memory");
    }
    Lookup grown = {.record_size = lookup->record_size};
    grown.capacity = lookup->capacity ? 2 * lookup->capacity : FIRST_CAPACITY;
    grown.keys = memory_new(grown.capacity * (sizeof(uint64_t) + grown.record_size));
    if (!grown.keys) {
        return false;
    }
    grown.records = (char *)(grown.keys + grown.capacity);
    for (uint32_t place = 0; place < lookup->capacity; place++) {
        const void *record = lookup_at(lookup, place);
        if (record) {
            store(&grown, lookup->keys[place] - 1, record);
        }
    }
    memory_free(lookup->keys);
    *lookup = grown;
    return true;
}

void *lookup_set(Lookup *lookup, uint64_t key, const void *record) {
    return lookup->count < lookup->capacity / 2 || grow(lookup) ? store(lookup, key, record) : NULL;
}

void lookup_clear(Lookup *lookup) {
    memory_free(lookup->keys);
    *lookup = (Lookup){.record_size = lookup->record_size};
}
