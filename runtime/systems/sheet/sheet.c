#include "systems/sheet/sheet.h"

#include "base/error.h"
#include "systems/animation/timeline.h"

#include <stdlib.h>
#include <string.h>

// The binding has already turned the path into a sheet.
Sheet *sheet_load(Sheet *path) {
    return path;
}

int sheet_get_frame_count(Sheet *sheet) {
    return (int)sheet->data.frames.count;
}

bool sheet_has_clip(Sheet *sheet, const char *name) {
    return sheet_data_find(&sheet->data, SHEET_PART_CLIP, name) >= 0;
}

Status sheet_get_duration(Sheet *sheet, const char *clip, double *seconds) {
    const SheetClip *found = sheet_find_clip(sheet, clip);
    if (found) {
        Timeline timeline = timeline_of(&sheet->data, found, true);
        *seconds = timeline.length;
    }
    return found != NULL;
}

const SheetClip *sheet_find_clip(const Sheet *sheet, const char *name) {
    enum {
        NAMES_SHOWN = 12
    };
    const SheetData *data = &sheet->data;
    if (!name) {
        return &sheet->whole;
    }
    int index = sheet_data_find(data, SHEET_PART_CLIP, name);
    if (index >= 0) {
        return &data->clips.items[index];
    }
    error_set("the sheet '%s' has no clip '%s'; it has%s", sheet->asset.key, name,
              data->clips.count ? "" : " none");
    for (uint32_t i = 0; i < data->clips.count && i <= NAMES_SHOWN; i++) {
        error_set("%s%s %s", error_message(), i > 0 ? "," : "",
                  i < NAMES_SHOWN ? data->clips.items[i].name : "...");
    }
    return NULL;
}

static bool is_shown(const SliceKey *key) {
    return key->bounds.width > 0 && key->bounds.height > 0;
}

// A slice's key for a frame, or NULL.
static const SliceKey *find_slice(const SheetData *data, int first, uint32_t frame) {
    const SliceKey *found = NULL;
    const SliceKey *keys = data->slices.items;
    for (int i = first; i >= 0 && i < (int)data->slices.count; i++) {
        if (keys[i].name != keys[first].name) {
            break;
        }
        if (keys[i].frame <= frame && (!found || keys[i].frame > found->frame)) {
            found = &keys[i];
        }
    }
    return found && is_shown(found) ? found : NULL;
}

static Image *open_area(Image *frame, PixelRect area, const char *key) {
    PictureView view = {.full_width = area.width, .full_height = area.height};
    // A slice may overhang its frame.
    view.x = (int)clamp(area.x, 0, frame->view.full_width);
    view.y = (int)clamp(area.y, 0, frame->view.full_height);
    view.width = (int)clamp((double)area.x + area.width, view.x, frame->view.full_width) - view.x;
    view.height =
        (int)clamp((double)area.y + area.height, view.y, frame->view.full_height) - view.y;
    view.offset_x = view.x - area.x;
    view.offset_y = view.y - area.y;
    return picture_new_view(frame, &view, key);
}

Image *sheet_open_part(Sheet *sheet, const char *part, const char *key) {
    const SheetData *data = &sheet->data;
    // Loading the sheet may just have made it.
    Image *image = (Image *)asset_find(&image_asset_type, key);
    if (image) {
        return image;
    }
    long frame = part ? sheet_data_find(data, SHEET_PART_FRAME, part) : 0;
    int slice = frame < 0 ? sheet_data_find(data, SHEET_PART_SLICE, part) : -1;
    const SliceKey *first = slice >= 0 ? &data->slices.items[slice] : NULL;
    if (first && first->frame < data->frames.count && is_shown(first)) {
        return open_area(sheet->frames[first->frame], first->bounds, key);
    }
    if (frame < 0 && part[strspn(part, "0123456789")] == '\0') {
        frame = strtol(part, NULL, 10) - 1;
    }
    if (frame < 0 || frame >= (long)data->frames.count) {
        const char *example = data->frames.items[0].name;
        error_set("the sheet '%s' has no frame '%s'; it has 1 to %u%s%s", sheet->asset.key, part,
                  data->frames.count, example ? ", with names like " : "", example ? example : "");
        return NULL;
    }
    return picture_new_view(sheet->frames[frame]->owner, &sheet->frames[frame]->view, key);
}

int sheet_frame_named(const Sheet *sheet, const char *name) {
    return sheet_data_find(&sheet->data, SHEET_PART_FRAME, name);
}

Image *sheet_frame_image(const Sheet *sheet, int frame) {
    return sheet->frames[frame];
}

const char *sheet_frame_name(const Sheet *sheet, int frame) {
    return sheet->data.frames.items[frame].name;
}

const double *sheet_frame_pivot(const Sheet *sheet, int frame) {
    return sheet->data.frames.items[frame].pivot;
}

const char *sheet_clip_name(const Sheet *sheet, int clip) {
    return clip < (int)sheet->data.clips.count ? sheet->data.clips.items[clip].name : NULL;
}

bool sheet_slice_bounds(const Sheet *sheet, const char *name, int frame, int *bounds) {
    int first = sheet_data_find(&sheet->data, SHEET_PART_SLICE, name);
    const SliceKey *key = find_slice(&sheet->data, first, (uint32_t)frame);
    if (key) {
        memcpy(bounds, &key->bounds, sizeof key->bounds);
    }
    return key != NULL;
}
