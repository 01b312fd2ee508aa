#include "base/map.h"

#include "base/memory.h"

#include <string.h>

struct MapEntry {
    MapEntry *next;
    uint32_t value;
    char key[];
};

// FNV-1a.
static uint32_t hash(const char *key) {
    uint32_t result = 2166136261U;
    for (; *key; key++) {
        result = (result ^ (uint8_t)*key) * 16777619U;
    }
    return result;
}

// The link that holds the key's entry, or the empty one where it would go.
static MapEntry **find_link(const Map *map, const char *key) {
    MapEntry **link = &map->buckets[hash(key) & (map->bucket_count - 1)];
    while (*link && strcmp((*link)->key, key) != 0) {
        link = &(*link)->next;
    }
    return link;
}

static bool grow(Map *map) {
    Map grown = {.bucket_count = map->bucket_count ? map->bucket_count * 2 : 16};
    grown.count = map->count;
    grown.buckets = memory_new(grown.bucket_count * sizeof(MapEntry *));
    if (!grown.buckets) {
        return false;
    }
    for (uint32_t i = 0; i < map->bucket_count; i++) {
        while (map->buckets[i]) {
            MapEntry *entry = map->buckets[i];
            map->buckets[i] = entry->next;
            entry->next = NULL;
            *find_link(&grown, entry->key) = entry;
        }
    }
    memory_free(map->buckets);
    *map = grown;
    return true;
}

const uint32_t *map_find(const Map *map, const char *key) {
    MapEntry *entry = map->count ? *find_link(map, key) : NULL;
    return entry ? &entry->value : NULL;
}

bool map_set(Map *map, const char *key, uint32_t value) {
    if (map->count == map->bucket_count && !grow(map)) {
        return false;
    }
    MapEntry **link = find_link(map, key);
    if (!*link) {
        size_t key_size = strlen(key) + 1;
        *link = memory_new(sizeof(MapEntry) + key_size);
        if (!*link) {
            return false;
        }
        memcpy((*link)->key, key, key_size);
        map->count++;
    }
    (*link)->value = value;
    return true;
}

void map_remove(Map *map, const char *key) {
    MapEntry **link = map->count ? find_link(map, key) : NULL;
    if (link && *link) {
        MapEntry *entry = *link;
        *link = entry->next;
        memory_free(entry);
        map->count--;
    }
}

void map_clear(Map *map) {
    for (uint32_t i = 0; i < map->bucket_count; i++) {
        while (map->buckets[i]) {
            MapEntry *entry = map->buckets[i];
            map->buckets[i] = entry->next;
            memory_free(entry);
        }
    }
    memory_free(map->buckets);
    *map = (Map){0};
}
