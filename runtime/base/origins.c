#include "base/origins.h"

#include "base/array.h"
#include "base/map.h"
#include "base/memory.h"
#include "base/path.h"

#include <stdio.h>

static bool are_noted;
static OriginScope loading;
static ARRAY(Origin) origins;
static Map known;

void origins_start(void) {
    are_noted = true;
}

bool origins_are_noted(void) {
    return are_noted;
}

OriginScope origins_enter(OriginScope scope) {
    OriginScope outer = loading;
    loading = scope;
    return outer;
}

void origins_leave(OriginScope outer) {
    loading = outer;
}

void origins_note(const char *source) {
    if (!are_noted || !loading.type || !source) {
        return;
    }
    char summary[3 * PATH_SIZE];
    snprintf(summary, sizeof summary, "%s\n%s\n%s", loading.type_name, loading.key, source);
    if (map_find(&known, summary) || !map_set(&known, summary, 0)) {
        return;
    }
    char *key = memory_copy_string(loading.key);
    char *source_copy = memory_copy_string(source);
    Origin origin = {loading.type, loading.type_name, key, source_copy};
    if (!key || !source_copy || !ARRAY_PUSH(origins, origin)) {
        memory_free(key);
        memory_free(source_copy);
    }
}

void origins_note_for(OriginScope scope, const char *source) {
    OriginScope outer = origins_enter(scope);
    origins_note(source);
    origins_leave(outer);
}

const Origin *origins_at(uint32_t index) {
    return index < origins.count ? &origins.items[index] : NULL;
}
