// A hash table from numbers to records of one size. It only grows, or is cleared whole.
#pragma once

#include "base/api.h"

typedef struct Lookup {
    uint32_t record_size;
    uint32_t count;
    // Zero or a power of two.
    uint32_t capacity;
    // Each is one more than its key, or 0 for a free place.
    uint64_t *keys;
    char *records;
} Lookup;

#define LOOKUP_OF(Record) ((Lookup){.record_size = sizeof(Record)})

// Where the key is, or would go.
static inline uint32_t lookup_place(const Lookup *lookup, uint64_t key) {
    uint32_t place = (uint32_t)(key * 0x9e3779b97f4a7c15 >> 40) & (lookup->capacity - 1);
    while (lookup->keys[place] != key + 1 && lookup->keys[place] != 0) {
        place = (place + 1) & (lookup->capacity - 1);
    }
    return place;
}

// The record at a place below the capacity, or NULL if the place is free.
static inline void *lookup_at(const Lookup *lookup, uint32_t place) {
    return lookup->keys[place] ? lookup->records + (size_t)place * lookup->record_size : NULL;
}

// The key's record, valid until the table next changes, or NULL.
static inline void *lookup_find(const Lookup *lookup, uint64_t key) {
    return lookup->count ? lookup_at(lookup, lookup_place(lookup, key)) : NULL;
}

// Adds or replaces the record of a key below UINT64_MAX. Returns the copy, or NULL with an error.
void *lookup_set(Lookup *lookup, uint64_t key, const void *record);

// Empties the table and frees its memory.
void lookup_clear(Lookup *lookup);
