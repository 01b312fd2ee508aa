#include "formats/map/objects.h"

#include "base/error.h"
#include "formats/map/building.h"
#include "platform/files.h"

#include <ctype.h>
#include <stdio.h>

static bool has_definition(const char *name) {
    static const char *const EXTENSIONS[] = {"lua", "json"};
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        char path[PATH_SIZE + 16];
        snprintf(path, sizeof path, "blocks/%s.%s", name, EXTENSIONS[i]);
        if (files_kind(path) == FILE_KIND_FILE) {
            return true;
        }
    }
    return false;
}

// Editors capitalize classes, and games do not capitalize their files.
static bool look_for_definition(MapFile *file, const char *class_name) {
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "%s", class_name);
    if (!has_definition(name)) {
        for (char *letter = name; *letter; letter++) {
            *letter = (char)tolower((unsigned char)*letter);
        }
    }
    return building_keep(file, name) &&
           map_set(&file->definitions_by_class, class_name,
                   *name && has_definition(name) ? file->strings.count : 0);
}

bool objects_add(MapFile *file, MapLayer *layer, json_t *object, bool *is_spawned) {
    if (json_array_append_new(json_object_get(layer->details, "objects"), object) != 0) {
        return error_set("out of memory");
    }
    const char *class_name = json_string_value(json_object_get(object, "class"));
    if (!map_find(&file->definitions_by_class, class_name) &&
        !look_for_definition(file, class_name)) {
        return false;
    }
    uint32_t place = *map_find(&file->definitions_by_class, class_name);
    *is_spawned = place != 0;
    file->has_objects_to_spawn |= *is_spawned;
    return !place ||
           building_put(object, "definition", json_string(file->strings.items[place - 1]));
}
