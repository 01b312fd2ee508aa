#include "systems/sheet/frames.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/origins.h"
#include "base/path.h"

#include <stdio.h>
#include <string.h>

// The end of a path that is kept for a frame's number.
enum {
    NUMBER_SIZE = 32
};

static Image *open_page(SheetPage *page) {
    if (page->path) {
        return (Image *)asset_open(&image_asset_type, page->path);
    }
    Image *image = picture_from_bitmap(&(Bitmap){page->width, page->height, page->pixels}, NULL);
    memory_free(page->pixels);
    page->pixels = NULL;
    return image;
}

// A page's frames are neighbours.
static bool cut_frames(Sheet *sheet) {
    Image *page = NULL;
    for (uint32_t i = 0; i < sheet->data.frames.count; i++) {
        const SheetFrame *frame = &sheet->data.frames.items[i];
        if (i == 0 || frame->page != frame[-1].page) {
            page = open_page(&sheet->data.pages.items[frame->page]);
        }
        PictureView view = {frame->area.x,      frame->area.y,      frame->area.width,
                            frame->area.height, frame->offset_x,    frame->offset_y,
                            frame->full_width,  frame->full_height, frame->is_turned};
        if (view.full_width < 1 || view.full_height < 1) {
            return error_set("frame %u is %d x %d pixels", i + 1, view.full_width,
                             view.full_height);
        }
        sheet->frames[i] = page ? picture_new_view(page, &view, NULL) : NULL;
        if (!sheet->frames[i]) {
            return page && error_set("frame %u: %s", i + 1, error_message());
        }
        asset_retain(&sheet->frames[i]->asset);
    }
    return true;
}

// A name comes before a number, so zeros are put in front until the number is no name.
static void make_key(const SheetData *data, const char *path, uint32_t frame, char key[PATH_SIZE]) {
    const char *number = key + strlen(path) + 1;
    for (int digits = 1; digits < NUMBER_SIZE - 1; digits++) {
        snprintf(key, PATH_SIZE, "%s#%0*u", path, digits, frame + 1);
        if (sheet_data_find(data, SHEET_PART_FRAME, number) < 0 &&
            sheet_data_find(data, SHEET_PART_SLICE, number) < 0) {
            return;
        }
    }
}

// Gives each frame a path, by which a sprite's image is saved. This comes last, so that a sheet
// which fails leaves nothing in the cache.
static bool cache_frames(Sheet *sheet, const char *path) {
    if (strlen(path) > PATH_SIZE - NUMBER_SIZE) {
        return error_set("its path leaves no room for a frame's number");
    }
    for (uint32_t i = 0; i < sheet->data.frames.count; i++) {
        char key[PATH_SIZE];
        make_key(&sheet->data, path, i, key);
        Image *cut = sheet->frames[i];
        Image *cached = (Image *)asset_find(&image_asset_type, key);
        if (cached && origins_are_noted()) {
            // The files may have changed since it was cut.
            picture_copy_view(cached, cut);
        }
        cached = cached ? cached : picture_new_view(cut->owner, &cut->view, key);
        if (!cached) {
            return false;
        }
        asset_retain(&cached->asset);
        asset_release(&cut->asset);
        sheet->frames[i] = cached;
    }
    return true;
}

bool frames_build(Sheet *sheet, const char *path) {
    sheet->frames = memory_new(sheet->data.frames.count * sizeof(Image *));
    return sheet->frames && cut_frames(sheet) && cache_frames(sheet, path);
}
