#include "formats/sheet/definition.h"

#include "base/error.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Reads a frame's number or name.
static bool find_frame(const SheetData *data, const json_t *value, uint32_t *frame) {
    if (json_is_string(value)) {
        int found = sheet_data_find(data, SHEET_PART_FRAME, json_string_value(value));
        *frame = (uint32_t)found;
        return found >= 0 || error_set("there is no frame '%s'", json_string_value(value));
    }
    double number = json_number_value(value);
    if (number < 1 || number > data->frames.count || number != floor(number)) {
        return error_set("a frame must be a name, or a number from 1 to %u", data->frames.count);
    }
    *frame = (uint32_t)number - 1;
    return true;
}

// Adds a step like an earlier one. NaN keeps that one's duration.
static bool copy_step(SheetData *data, uint32_t original, double duration) {
    SheetStep step = data->steps.items[original];
    step.duration = isnan(duration) ? step.duration : duration;
    return sheet_data_add_step(data, step);
}

static bool add_listed(SheetData *data, const json_t *item, double duration) {
    const json_t *value = json_is_object(item) ? json_object_get(item, "frame") : item;
    const char *event = NULL;
    uint32_t frame = 0;
    if (!definition_check_keys(item, "frame, duration, event") ||
        !find_frame(data, value, &frame) || !json_get_number(item, "duration", &duration) ||
        !json_get_string(item, "event", &event) || !copy_step(data, frame, duration)) {
        return false;
    }
    return !event || sheet_data_add_event(data, data->steps.count - 1,
                                          sheet_data_keep(data, event, strlen(event)));
}

static bool add_list(SheetData *data, const json_t *list, double duration) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!add_listed(data, json_array_get(list, i), duration)) {
            return error_set("item %zu: %s", i + 1, error_message());
        }
    }
    return true;
}

static bool add_range(SheetData *data, const json_t *from, const json_t *to, double duration) {
    uint32_t frame = 0;
    uint32_t last = data->frames.count - 1;
    bool is_added =
        (!from || find_frame(data, from, &frame)) && (!to || find_frame(data, to, &last));
    for (; is_added && frame != last; frame = frame < last ? frame + 1 : frame - 1) {
        is_added = copy_step(data, frame, duration);
    }
    return is_added && copy_step(data, last, duration);
}

static int compare_numbered(const void *first, const void *second) {
    const SheetFrame *a = *(const SheetFrame *const *)first;
    const SheetFrame *b = *(const SheetFrame *const *)second;
    int order = sheet_compare_numbered(a->name, b->name);
    return order != 0 ? order : (int)(a - b);
}

static bool is_numbered(const char *name, const char *prefix) {
    if (!name || strncmp(name, prefix, strlen(prefix)) != 0) {
        return false;
    }
    const char *rest = name + strlen(prefix);
    return strspn(rest + strspn(rest, "_-/ "), "0123456789") > 0;
}

static bool add_numbered(SheetData *data, const char *prefix, double duration) {
    ARRAY(const void *) found = {0};
    bool is_added = ARRAY_RESERVE(found, (size_t)data->frames.count + 1);
    for (uint32_t i = 0; is_added && i < data->frames.count; i++) {
        if (is_numbered(data->frames.items[i].name, prefix)) {
            found.items[found.count++] = &data->frames.items[i];
        }
    }
    if (found.count > 0) {
        qsort(found.items, found.count, sizeof *found.items, compare_numbered);
    }
    for (uint32_t i = 0; is_added && i < found.count; i++) {
        const SheetFrame *frame = found.items[i];
        is_added = copy_step(data, (uint32_t)(frame - data->frames.items), duration);
    }
    memory_free(found.items);
    return is_added &&
           (found.count > 0 || error_set("no frame's name is '%s' and a number", prefix));
}

// `clip` comes with the steps that it has if the entry names no frames.
static bool add_steps(SheetData *data, const json_t *entry, const SheetClip *clip) {
    const json_t *list = json_is_array(entry) ? entry : NULL;
    const json_t *from = json_object_get(entry, "from");
    const json_t *to = json_object_get(entry, "to");
    const char *prefix = NULL;
    double duration = NAN;
    if (!json_get_array(entry, "frames", &list) || !json_get_string(entry, "prefix", &prefix) ||
        !json_get_number(entry, "duration", &duration)) {
        return false;
    }
    if ((list != NULL) + (from || to) + (prefix != NULL) > 1) {
        return error_set("give only one of 'frames', 'prefix', and 'from' with 'to'");
    }
    if (list) {
        return add_list(data, list, duration);
    }
    if (prefix) {
        return add_numbered(data, prefix, duration);
    }
    if (from || to) {
        return add_range(data, from, to, duration);
    }
    bool is_added = true;
    for (uint32_t i = 0; is_added && i < clip->step_count; i++) {
        is_added = copy_step(data, clip->first_step + i, duration);
    }
    return is_added;
}

static bool read_clip(SheetData *data, const char *name, const json_t *entry) {
    if (!json_is_array(entry) && !json_is_object(entry)) {
        return error_set("it must be a table");
    }
    int existing = sheet_data_find(data, SHEET_PART_CLIP, name);
    SheetClip clip = existing >= 0 ? data->clips.items[existing]
                                   : (SheetClip){.name = name, .step_count = data->frames.count};
    uint32_t first_step = data->steps.count;
    const char *direction = NULL;
    if (!definition_check_keys(entry, "frames, from, to, prefix, duration, direction, repeats, "
                                      "next") ||
        !add_steps(data, entry, &clip) || !json_get_string(entry, "direction", &direction) ||
        (direction && !sheet_direction_from_name(direction, &clip.direction)) ||
        !json_get_int(entry, "repeats", 0, SHEET_REPEAT_LIMIT, &clip.repeats) ||
        !json_get_string(entry, "next", &clip.next)) {
        return false;
    }
    clip.first_step = first_step;
    clip.step_count = data->steps.count - first_step;
    if (!sheet_data_add_clip(data, clip)) {
        return false;
    }
    if (existing >= 0) {
        data->clips.items[existing] = data->clips.items[--data->clips.count];
    }
    return true;
}

static bool check_successors(const SheetData *data) {
    for (uint32_t i = 0; i < data->clips.count; i++) {
        const SheetClip *clip = &data->clips.items[i];
        if (clip->next && sheet_data_find(data, SHEET_PART_CLIP, clip->next) < 0) {
            return error_set("the clip '%s': there is no clip '%s' to play next", clip->name,
                             clip->next);
        }
    }
    return true;
}

bool definition_read_clips(SheetData *data, const json_t *root) {
    json_t *clips = json_object_get(root, "clips");
    // An empty Lua table arrives as a list.
    bool is_empty = !clips || (json_is_array(clips) && json_array_size(clips) == 0);
    if (!is_empty && !json_is_object(clips)) {
        return error_set("'clips' must be a table of clips by name");
    }
    const char *name;
    json_t *entry;
    json_object_foreach(clips, name, entry) {
        if (!read_clip(data, name, entry)) {
            return error_set("the clip '%s': %s", name, error_message());
        }
    }
    return sheet_data_index(data) && check_successors(data);
}
