#include "systems/tilemap/layer_names.h"

#include "base/error.h"

#include <stdio.h>
#include <string.h>

bool layer_has_name(const MapFile *file, uint32_t layer, const char *name, size_t length) {
    for (uint32_t place = layer + 1; place; place = file->layers.items[place - 1].parent) {
        const char *own = file->layers.items[place - 1].name;
        size_t size = strlen(own);
        if (size > length || memcmp(own, name + length - size, size) != 0) {
            return false;
        }
        if (size == length || name[length - size - 1] != '/') {
            return size == length;
        }
        length -= size + 1;
    }
    return false;
}

bool layer_reject_name(const MapFile *file, const char *name) {
    char names[400] = "none";
    size_t length = 0;
    for (uint32_t i = 0; i < file->layers.count && length < sizeof names; i++) {
        length += (size_t)snprintf(names + length, sizeof names - length, "%s'%s'", i ? ", " : "",
                                   file->layers.items[i].name);
    }
    return error_set("the map has no layer '%.100s'; it has %s%s", name, names,
                     length < sizeof names ? "" : "...");
}

bool layer_find_tiles(const MapFile *file, const char *name, uint32_t *layer) {
    size_t length = strlen(name);
    bool is_other = false;
    for (*layer = 0; *layer < file->layers.count; ++*layer) {
        if (layer_has_name(file, *layer, name, length)) {
            if (file->layers.items[*layer].type == MAP_LAYER_TILES) {
                return true;
            }
            is_other = true;
        }
    }
    return is_other ? error_set("the layer '%s' has no tiles", name)
                    : layer_reject_name(file, name);
}
