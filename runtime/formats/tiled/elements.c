// What any of Tiled's elements may have: a class, custom properties, an image.
#include "base/error.h"
#include "base/memory.h"
#include "formats/budget.h"
#include "formats/map/members.h"
#include "formats/tiled/reader.h"
#include "formats/tiled/tmx.h"
#include "platform/files.h"

#include <string.h>

enum {
    PROPERTY_DEPTH_LIMIT = 100
};

bool tiled_blame(const json_t *element, const char *what) {
    const json_t *id = json_object_get(element, "id");
    char label[128] = "";
    if (*json_text_of(element, "name")) {
        snprintf(label, sizeof label, " '%.100s'", json_text_of(element, "name"));
    } else if (id) {
        snprintf(label, sizeof label, " %.14g", json_number_value(id));
    }
    long line = (long)json_integer_value(json_object_get(element, "line"));
    return line ? error_set("%s%s at line %ld: %s", what, label, line, error_message())
                : error_set("%s%s: %s", what, label, error_message());
}

json_t *tiled_open(const char *path, const char *type) {
    size_t size;
    char *bytes = files_read_up_to(path, BUDGET_FILE_LIMIT, &size);
    json_t *document = bytes ? tmx_parse_either(bytes, size) : NULL;
    memory_free(bytes);
    const char *found = json_text_of(document, "type");
    if (*found && strcmp(found, type) != 0) {
        error_set("it is a '%.60s', not a Tiled %s", found, type);
        json_decref(document);
        return NULL;
    }
    return document;
}

const char *tiled_class_of(const json_t *element) {
    return *json_text_of(element, "class") ? json_text_of(element, "class")
                                           : json_text_of(element, "type");
}

// Tiled puts alpha first, and scripts have it last.
json_t *tiled_color_value(const char *text) {
    uint32_t argb = 0;
    if (*text && !member_parse_color(text, &argb)) {
        return NULL;
    }
    return *text ? json_sprintf("#%06x%02x", argb & 0xffffff, argb >> 24) : json_null();
}

// NOLINTBEGIN(misc-no-recursion): the depth is limited
static bool read_members(const json_t *list, const char *path, json_t *values, int depth);

// NULL with an error.
static json_t *value_of(const json_t *property, const char *path, int depth) {
    const char *type = json_text_of(property, "type");
    json_t *value = json_object_get(property, "value");
    if (json_is_array(value)) {
        json_t *members = strcmp(type, "class") == 0 ? json_object() : json_array();
        if (!read_members(value, path, members, depth + 1)) {
            json_decref(members);
            return NULL;
        }
        return members;
    }
    if (json_is_string(value) && strcmp(type, "color") == 0) {
        return tiled_color_value(json_string_value(value));
    }
    if (json_is_string(value) && strcmp(type, "file") == 0) {
        return building_path_value(path, json_string_value(value));
    }
    return value ? json_incref(value) : json_null();
}

// `values` is an object, or an array for the items of a list.
static bool read_members(const json_t *list, const char *path, json_t *values, int depth) {
    if (depth > PROPERTY_DEPTH_LIMIT) {
        return error_set("properties are nested past the limit of %d levels", PROPERTY_DEPTH_LIMIT);
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *property = json_array_get(list, i);
        json_t *value = value_of(property, path, depth);
        if (!value) {
            return tiled_blame(property, "property");
        }
        int status = json_is_array(values)
                         ? json_array_append_new(values, value)
                         : json_object_set_new(values, json_text_of(property, "name"), value);
        if (status != 0) {
            return error_set("out of memory");
        }
    }
    return true;
}
// NOLINTEND(misc-no-recursion)

bool tiled_read_properties(const json_t *element, const char *path, json_t *values) {
    json_t *by_name = json_object_get(element, "properties");
    // As Tiled wrote them before version 1.2.
    if (json_is_object(by_name)) {
        return json_object_update(values, by_name) == 0 || error_set("out of memory");
    }
    const json_t *list = NULL;
    return json_get_array(element, "properties", &list) && read_members(list, path, values, 0);
}

bool tiled_read_image(MapFile *file, const json_t *element, const char *path, uint32_t *image) {
    const char *source = "";
    const char *key = "";
    uint32_t argb = 0;
    *image = 0;
    if (!json_get_string(element, "image", &source) ||
        !json_get_string(element, "transparentcolor", &key) ||
        (*key && !member_parse_color(key, &argb))) {
        return false;
    }
    if (strncmp(source, "data:", strlen("data:")) == 0) {
        return error_set("images embedded in the file are not supported");
    }
    int32_t transparent = *key ? (int32_t)(argb & 0xffffff) : MAP_NO_COLOR;
    return !*source || building_add_image(file, path, source, transparent, image);
}
