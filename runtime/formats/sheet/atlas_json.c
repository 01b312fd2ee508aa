#include "formats/sheet/atlas.h"

#include "base/error.h"
#include "base/memory.h"
#include "formats/budget.h"
#include "formats/sheet/atlas_meta.h"
#include "formats/sheet/atlas_page.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

static bool read_rect(const json_t *entry, const char *key, PixelRect *rect) {
    const json_t *object = NULL;
    return json_get_object(entry, key, &object) && atlas_meta_rect(object, rect);
}

// Aseprite counts its inner padding as part of the area, though not of the frame.
static void remove_padding(PixelRect *area, PixelRect kept) {
    int padding = (area->width - kept.width) / 2;
    if (padding > 0 && area->width - kept.width == 2 * padding &&
        area->height - kept.height == 2 * padding) {
        *area = (PixelRect){area->x + padding, area->y + padding, kept.width, kept.height};
    }
}

static bool read_pivot(const json_t *entry, double pivot[2]) {
    const json_t *point = NULL;
    return json_get_object(entry, "anchor", &point) && json_get_object(entry, "pivot", &point) &&
           json_get_number(point, "x", &pivot[0]) && json_get_number(point, "y", &pivot[1]);
}

static bool read_frame(SheetData *data, const json_t *entry, const char *name) {
    const json_t *place = json_object_get(entry, "frame");
    PixelRect area = {0};
    if (!json_require(entry, "frame") || !read_rect(entry, "frame", &area) ||
        !json_require(place, "x") || !json_require(place, "y") || !json_require(place, "w") ||
        !json_require(place, "h")) {
        return false;
    }
    if (json_object_get(entry, "triangles")) {
        return error_set("polygon packing is not supported: pack rectangles");
    }
    PixelRect kept = {.width = area.width, .height = area.height};
    if (!read_rect(entry, "spriteSourceSize", &kept)) {
        return false;
    }
    remove_padding(&area, kept);
    SheetFrame frame = sheet_data_plain_frame(data, area);
    PixelRect full = {.width = kept.x + area.width, .height = kept.y + area.height};
    double milliseconds = SHEET_USUAL_DURATION * 1000;
    if (!read_rect(entry, "sourceSize", &full) || !read_pivot(entry, frame.pivot) ||
        !json_get_bool(entry, "rotated", &frame.is_turned) ||
        !json_get_number(entry, "duration", &milliseconds) ||
        !json_get_string(entry, "filename", &name)) {
        return false;
    }
    frame.name = name;
    frame.offset_x = kept.x;
    frame.offset_y = kept.y;
    frame.full_width = full.width;
    frame.full_height = full.height;
    return sheet_data_add_frame(data, frame, milliseconds / 1000);
}

static bool differ_by_last_number(const char *a, const char *b) {
    static const char DIGITS[] = "0123456789";
    for (; *a && *a == *b; a++) {
        b++;
    }
    a += strspn(a, DIGITS);
    b += strspn(b, DIGITS);
    return strcmp(a, b) == 0 && !strpbrk(a, DIGITS);
}

static int compare_numbered(const void *a, const void *b) {
    return sheet_compare_numbered(*(const char *const *)a, *(const char *const *)b);
}

// A tool that sorts keys puts "run 10" before "run 2", so frames that are only numbered go by that.
static bool read_hash(SheetData *data, json_t *frames) {
    const char **names = memory_new(json_object_size(frames) * sizeof *names);
    if (!names) {
        return false;
    }
    size_t count = 0;
    bool are_numbered = true;
    const char *name;
    json_t *entry;
    json_object_foreach(frames, name, entry) {
        names[count++] = name;
        are_numbered = are_numbered && differ_by_last_number(names[0], name);
    }
    if (are_numbered) {
        qsort(names, count, sizeof *names, compare_numbered);
    }
    bool is_read = true;
    for (size_t i = 0; is_read && i < count; i++) {
        is_read = read_frame(data, json_object_get(frames, names[i]), names[i]) ||
                  error_set("the frame '%s': %s", names[i], error_message());
    }
    memory_free(names);
    return is_read;
}

// `holder` has the frames, as a list or by name; `about` has the image's name.
static bool read_page(SheetData *data, const json_t *holder, const json_t *about,
                      const char *path) {
    const char *image = NULL;
    if (!json_require(holder, "frames") || !json_get_string(about, "image", &image) ||
        !atlas_page_add(data, path, image)) {
        return false;
    }
    json_t *frames = json_object_get(holder, "frames");
    for (size_t i = 0; i < json_array_size(frames); i++) {
        if (!read_frame(data, json_array_get(frames, i), NULL)) {
            return error_set("frame %zu: %s", i + 1, error_message());
        }
    }
    return !json_is_object(frames) || read_hash(data, frames);
}

static bool read_pages(SheetData *data, const json_t *root, const char *path) {
    const json_t *textures = NULL;
    if (!json_get_array(root, "textures", &textures)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(textures); i++) {
        if (!read_page(data, json_array_get(textures, i), json_array_get(textures, i), path)) {
            return false;
        }
    }
    return textures || read_page(data, root, json_object_get(root, "meta"), path);
}

// Adds the frames of another file of a multipack, and its animations to `animations`.
static bool read_related(SheetData *data, const json_t *name, const char *origin,
                         json_t *animations) {
    char path[PATH_SIZE];
    if (!json_is_string(name)) {
        return error_set("'related_multi_packs' must be a list of paths");
    }
    // Each file of a multipack is whole by itself, so a game may leave the others out.
    if (!path_from_file(origin, json_string_value(name), path) ||
        files_kind(path) != FILE_KIND_FILE || strcmp(path, origin) == 0) {
        return true;
    }
    size_t size;
    char *text = files_read_up_to(path, BUDGET_FILE_LIMIT, &size);
    if (!text) {
        return false;
    }
    json_t *root = atlas_parse_json(text, size);
    memory_free(text);
    bool is_read =
        (root && read_pages(data, root, path)) || error_set("'%s': %s", path, error_message());
    json_object_update_missing(animations, json_object_get(root, "animations"));
    json_decref(root);
    return is_read;
}

static bool read_animation(SheetData *data, const char *name, const json_t *frames) {
    SheetClip clip = {.name = name, .first_step = data->steps.count};
    for (; clip.step_count < json_array_size(frames); clip.step_count++) {
        const char *wanted = json_string_value(json_array_get(frames, clip.step_count));
        int frame = wanted ? sheet_data_find(data, SHEET_PART_FRAME, wanted) : -1;
        if (frame < 0) {
            return error_set("the animation '%s' shows '%s', which is no frame", name,
                             wanted ? wanted : "");
        }
        if (!sheet_data_add_step(data, data->steps.items[frame])) {
            return false;
        }
    }
    return sheet_data_add_clip(data, clip);
}

static bool read_packs(SheetData *data, const json_t *meta, const char *path, json_t *animations) {
    const json_t *related = NULL;
    if (!json_get_array(meta, "related_multi_packs", &related)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(related); i++) {
        if (!read_related(data, json_array_get(related, i), path, animations)) {
            return false;
        }
    }
    if (!sheet_data_index(data)) {
        return false;
    }
    const char *name;
    json_t *frames;
    json_object_foreach(animations, name, frames) {
        if (!read_animation(data, name, frames)) {
            return false;
        }
    }
    return true;
}

json_t *atlas_parse_json(const char *text, size_t size) {
    bool fits = budget_check_member(text, "frames", SHEET_FRAME_LIMIT, "frames");
    return fits ? json_parse(text, size) : NULL;
}

bool atlas_read_json(SheetData *data, const json_t *root, const char *path) {
    const json_t *meta = NULL;
    const json_t *own_animations = NULL;
    if (!json_get_object(root, "meta", &meta) ||
        !json_get_object(root, "animations", &own_animations) || !read_pages(data, root, path) ||
        !atlas_meta_read(data, meta)) {
        return false;
    }
    json_t *animations = own_animations ? json_deep_copy(own_animations) : json_object();
    bool is_read = read_packs(data, meta, path, animations);
    json_decref(animations);
    return is_read;
}

bool atlas_is_json_export(const json_t *root) {
    const json_t *frames = json_object_get(root, "frames");
    return json_object_get(root, "meta") || json_object_get(root, "textures") ||
           json_is_object(frames) || json_object_get(json_array_get(frames, 0), "frame");
}
