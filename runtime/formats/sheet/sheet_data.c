#include "formats/sheet/sheet_data.h"

#include "base/error.h"
#include "base/memory.h"
#include "formats/budget.h"

#include <stdlib.h>
#include <string.h>

struct SheetName {
    const char *text;
    SheetPart part;
    int index;
};

void sheet_data_free(SheetData *data) {
    for (uint32_t i = 0; i < data->pages.count; i++) {
        memory_free(data->pages.items[i].pixels);
    }
    for (uint32_t i = 0; i < data->strings.count; i++) {
        memory_free(data->strings.items[i]);
    }
    memory_free(data->pages.items);
    memory_free(data->frames.items);
    memory_free(data->steps.items);
    memory_free(data->events.items);
    memory_free(data->clips.items);
    memory_free(data->slices.items);
    memory_free(data->names.items);
    memory_free(data->strings.items);
    *data = (SheetData){0};
}

const char *sheet_data_keep(SheetData *data, const char *text, size_t length) {
    char *copy = memory_new(length + 1);
    if (!copy || !ARRAY_PUSH(data->strings, copy)) {
        memory_free(copy);
        return NULL;
    }
    return memcpy(copy, text, length);
}

// Replaces a string, unless it is NULL, with the sheet's own copy.
static bool own(SheetData *data, const char **text) {
    if (!*text) {
        return true;
    }
    *text = sheet_data_keep(data, *text, strlen(*text));
    return *text != NULL;
}

static bool has_room(uint32_t count, int limit, const char *items) {
    return budget_check_count((size_t)count + 1, limit, items);
}

bool sheet_data_add_page(SheetData *data, SheetPage page) {
    return own(data, &page.path) && ARRAY_PUSH(data->pages, page);
}

bool sheet_data_add_frame(SheetData *data, SheetFrame frame, double duration) {
    SheetStep step = {.frame = data->frames.count, .duration = duration};
    return has_room(data->frames.count, SHEET_FRAME_LIMIT, "frames") && own(data, &frame.name) &&
           sheet_data_add_step(data, step) && ARRAY_PUSH(data->frames, frame);
}

bool sheet_data_add_step(SheetData *data, SheetStep step) {
    if (!(step.duration >= 0 && step.duration <= SHEET_DURATION_LIMIT)) {
        return error_set("a duration must be from 0 to %d seconds, not %g", SHEET_DURATION_LIMIT,
                         step.duration);
    }
    const SheetStep *last = data->steps.count ? &data->steps.items[data->steps.count - 1] : NULL;
    step.start = last ? last->start + last->duration : 0;
    return has_room(data->steps.count, SHEET_ITEM_LIMIT, "frames in its clips") &&
           ARRAY_PUSH(data->steps, step);
}

bool sheet_data_add_event(SheetData *data, uint32_t step, const char *name) {
    SheetEvent event = {name, data->steps.items[step].event};
    if (!name || !has_room(data->events.count, SHEET_ITEM_LIMIT, "events") ||
        !ARRAY_PUSH(data->events, event)) {
        return false;
    }
    data->steps.items[step].event = data->events.count;
    return true;
}

bool sheet_data_add_clip(SheetData *data, SheetClip clip) {
    if (clip.step_count == 0) {
        return error_set("the clip '%s' has no frames", clip.name);
    }
    return has_room(data->clips.count, SHEET_FRAME_LIMIT, "clips") && own(data, &clip.name) &&
           own(data, &clip.next) && ARRAY_PUSH(data->clips, clip);
}

bool sheet_data_add_slice(SheetData *data, SliceKey key) {
    PixelRect bounds = key.bounds;
    if (llabs(bounds.x) > SHEET_SIDE_LIMIT || llabs(bounds.y) > SHEET_SIDE_LIMIT ||
        (unsigned)bounds.width > SHEET_SIDE_LIMIT || (unsigned)bounds.height > SHEET_SIDE_LIMIT) {
        return error_set("the slice '%s' is damaged", key.name);
    }
    const char *last = data->slices.count ? data->slices.items[data->slices.count - 1].name : NULL;
    if (last && strcmp(last, key.name) == 0) {
        key.name = last;
    } else if (!own(data, &key.name)) {
        return false;
    }
    return has_room(data->slices.count, SHEET_ITEM_LIMIT, "slice keys") &&
           ARRAY_PUSH(data->slices, key);
}

bool sheet_data_add_tag(SheetData *data, SheetClip clip, int from, int to) {
    clip.first_step = (uint32_t)from;
    clip.step_count = to >= from ? (uint32_t)(to - from + 1) : 0;
    return sheet_data_add_clip(data, clip);
}

bool sheet_data_check_tags(const SheetData *data) {
    for (uint32_t i = 0; i < data->clips.count; i++) {
        const SheetClip *clip = &data->clips.items[i];
        uint32_t last = clip->first_step + clip->step_count;
        if (last > data->frames.count) {
            return error_set("the tag '%s' ends at frame %u, but there are only %u", clip->name,
                             last, data->frames.count);
        }
    }
    return true;
}

static int compare_names(const void *first, const void *second) {
    const SheetName *a = first;
    const SheetName *b = second;
    int order = a->part == b->part ? strcmp(a->text, b->text) : (int)a->part - (int)b->part;
    return order != 0 ? order : a->index - b->index;
}

static void add_name(SheetData *data, const char *text, SheetPart part, uint32_t index) {
    if (text) {
        data->names.items[data->names.count++] = (SheetName){text, part, (int)index};
    }
}

bool sheet_data_index(SheetData *data) {
    size_t most = (size_t)data->frames.count + data->clips.count + data->slices.count;
    if (!ARRAY_RESERVE(data->names, most + 1)) {
        return false;
    }
    data->names.count = 0;
    for (uint32_t i = 0; i < data->frames.count; i++) {
        add_name(data, data->frames.items[i].name, SHEET_PART_FRAME, i);
    }
    for (uint32_t i = 0; i < data->clips.count; i++) {
        add_name(data, data->clips.items[i].name, SHEET_PART_CLIP, i);
    }
    for (uint32_t i = 0; i < data->slices.count; i++) {
        if (i == 0 || data->slices.items[i].name != data->slices.items[i - 1].name) {
            add_name(data, data->slices.items[i].name, SHEET_PART_SLICE, i);
        }
    }
    qsort(data->names.items, data->names.count, sizeof(SheetName), compare_names);
    return true;
}

int sheet_data_find(const SheetData *data, SheetPart part, const char *name) {
    const SheetName before_first = {name, part, -1};
    uint32_t low = 0;
    for (uint32_t high = data->names.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (compare_names(&data->names.items[middle], &before_first) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const SheetName *found = low < data->names.count ? &data->names.items[low] : NULL;
    return found && found->part == part && strcmp(found->text, name) == 0 ? found->index : -1;
}

SheetFrame sheet_data_plain_frame(const SheetData *data, PixelRect area) {
    return (SheetFrame){.page = data->pages.count - 1,
                        .area = area,
                        .full_width = area.width,
                        .full_height = area.height,
                        .pivot = {0.5, 0.5}};
}

bool sheet_direction_from_name(const char *name, ClipDirection *direction) {
    static const char *const names[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            *direction = (ClipDirection)i;
            return true;
        }
    }
    return error_set("the direction '%s' is not forward, reverse, pingpong or pingpong_reverse",
                     name);
}

int sheet_compare_numbered(const char *a, const char *b) {
    int order = (int)strlen(a) - (int)strlen(b);
    return order != 0 ? order : strcmp(a, b);
}
