// A hash map from strings to numbers. A zeroed one is empty. It copies its keys.
#pragma once

#include "base/api.h"

typedef struct MapEntry MapEntry;

typedef struct Map {
    MapEntry **buckets;
    uint32_t bucket_count;
    uint32_t count;
} Map;

// The key's value, or NULL.
const uint32_t *map_find(const Map *map, const char *key);

// Adds a key, or replaces its value.
bool map_set(Map *map, const char *key, uint32_t value);

void map_remove(Map *map, const char *key);

// Empties the map and frees its memory.
void map_clear(Map *map);
