#include "formats/sheet/atlas_meta.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

typedef bool (*ItemReader)(SheetData *data, const json_t *item);

bool atlas_meta_rect(const json_t *object, PixelRect *rect) {
    return json_get_int(object, "x", -SHEET_SIDE_LIMIT, SHEET_SIDE_LIMIT, &rect->x) &&
           json_get_int(object, "y", -SHEET_SIDE_LIMIT, SHEET_SIDE_LIMIT, &rect->y) &&
           json_get_int(object, "w", 0, SHEET_SIDE_LIMIT, &rect->width) &&
           json_get_int(object, "h", 0, SHEET_SIDE_LIMIT, &rect->height);
}

static bool read_each(SheetData *data, const json_t *object, const char *key, ItemReader read) {
    const json_t *list = NULL;
    if (!json_get_array(object, key, &list)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!read(data, json_array_get(list, i))) {
            return error_set("item %zu of '%s': %s", i + 1, key, error_message());
        }
    }
    return true;
}

// Aseprite writes the count as a string.
static bool read_repeats(const json_t *tag, int *repeats) {
    const char *text = json_string_value(json_object_get(tag, "repeat"));
    char *end = NULL;
    long count = text ? strtol(text, &end, 10) : -1;
    if (count >= 0 && count <= SHEET_REPEAT_LIMIT && end != text && *end == '\0') {
        *repeats = (int)count;
        return true;
    }
    return json_get_int(tag, "repeat", 0, SHEET_REPEAT_LIMIT, repeats);
}

static bool read_tag(SheetData *data, const json_t *tag) {
    SheetClip clip = {0};
    const char *direction = "forward";
    int from = 0;
    int to = 0;
    return json_require_string(tag, "name", &clip.name) &&
           json_require_int(tag, "from", 0, SHEET_FRAME_LIMIT, &from) &&
           json_require_int(tag, "to", 0, SHEET_FRAME_LIMIT, &to) &&
           json_get_string(tag, "direction", &direction) &&
           sheet_direction_from_name(direction, &clip.direction) &&
           read_repeats(tag, &clip.repeats) && sheet_data_add_tag(data, clip, from, to);
}

static bool read_slice(SheetData *data, const json_t *slice) {
    SliceKey key = {0};
    const json_t *keys = NULL;
    bool is_read =
        json_require_string(slice, "name", &key.name) && json_get_array(slice, "keys", &keys);
    for (size_t i = 0; is_read && i < json_array_size(keys); i++) {
        const json_t *bounds = NULL;
        int frame = 0;
        is_read = json_get_int(json_array_get(keys, i), "frame", 0, SHEET_FRAME_LIMIT, &frame) &&
                  json_get_object(json_array_get(keys, i), "bounds", &bounds) &&
                  atlas_meta_rect(bounds, &key.bounds);
        key.frame = (uint32_t)frame;
        is_read = is_read && sheet_data_add_slice(data, key);
    }
    return is_read;
}

static bool read_cel(SheetData *data, const json_t *cel) {
    const char *text = "";
    int frame = 0;
    if (!json_get_string(cel, "data", &text) ||
        !json_get_int(cel, "frame", 0, SHEET_FRAME_LIMIT, &frame)) {
        return false;
    }
    // An export of some frames still lists the cels of all.
    return !text[0] || frame >= (int)data->frames.count ||
           sheet_data_add_event(data, (uint32_t)frame, sheet_data_keep(data, text, strlen(text)));
}

static bool read_layer(SheetData *data, const json_t *layer) {
    return read_each(data, layer, "cels", read_cel);
}

bool atlas_meta_read(SheetData *data, const json_t *meta) {
    return read_each(data, meta, "frameTags", read_tag) && sheet_data_check_tags(data) &&
           read_each(data, meta, "slices", read_slice) &&
           read_each(data, meta, "layers", read_layer);
}
