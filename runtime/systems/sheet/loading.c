// What a path means where a sheet is expected: a file, or a name that a script has defined.
#include "systems/sheet/sheet.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/origins.h"
#include "base/renewal.h"
#include "formats/sheet/sheet_file.h"
#include "systems/sheet/frames.h"
#include "systems/world/component.h"

#include <string.h>

enum {
    // A sheet's image may be a frame of another sheet, so loading can lead back to itself.
    NESTING_LIMIT = 8
};

// Only the text is kept, so that a defined sheet's images are freed like any others.
static Map definitions_by_name;
static ARRAY(char *) definitions;
static bool may_redefine;

static void free_sheet(Asset *asset) {
    Sheet *sheet = (Sheet *)asset;
    for (uint32_t i = 0; sheet->frames && i < sheet->data.frames.count; i++) {
        asset_release((Asset *)sheet->frames[i]);
    }
    memory_free(sheet->frames);
    sheet_data_free(&sheet->data);
    memory_free(sheet);
}

static bool measure(const char *path, int *width, int *height) {
    const Image *image = (Image *)asset_open(&image_asset_type, path);
    if (image) {
        *width = image->view.full_width;
        *height = image->view.full_height;
    }
    return image != NULL;
}

static bool fill(Sheet *sheet, const char *path, const char *definition) {
    SheetData *data = &sheet->data;
    if (definition ? !sheet_file_read_definition(data, definition, measure)
                   : !sheet_file_read(data, path, measure)) {
        return false;
    }
    sheet->whole.step_count = data->frames.count;
    return frames_build(sheet, path);
}

static Sheet *make_sheet(const char *path, const char *definition) {
    static int nesting;
    if (nesting == NESTING_LIMIT) {
        error_set("sheets are made of each other's frames, past the limit of %d levels",
                  NESTING_LIMIT);
        return NULL;
    }
    Sheet *sheet = memory_new(sizeof *sheet);
    if (!sheet) {
        return NULL;
    }
    nesting++;
    bool is_filled = fill(sheet, path, definition);
    nesting--;
    if (!is_filled) {
        error_set("can't load the sheet '%s': %s", path, error_message());
        free_sheet(&sheet->asset);
        return NULL;
    }
    return asset_register(&sheet->asset, &sheet_asset_type, path, 0) ? sheet : NULL;
}

static const char *definition_of(const char *name) {
    const uint32_t *index = map_find(&definitions_by_name, name);
    return index ? definitions.items[*index] : NULL;
}

static Asset *load(const char *path) {
    return (Asset *)make_sheet(path, definition_of(path));
}

static bool take_over(Asset *asset, Asset *fresh) {
    renewal_swap(asset, fresh, sizeof(Sheet));
    component_refresh_users(asset);
    return true;
}

static bool renew(const char *key) {
    return renewal_load(&sheet_asset_type, key, take_over);
}

AssetType sheet_asset_type = {.name = "sheet", .load = load, .free = free_sheet, .renew = renew};

void sheet_allow_redefining(void) {
    may_redefine = true;
}

// If the new text does not load, the sheet keeps its old one.
static Sheet *redefine(const char *path, const char *text) {
    uint32_t index = *map_find(&definitions_by_name, path);
    char *earlier = definitions.items[index];
    definitions.items[index] = memory_copy_string(text);
    Asset *sheet =
        definitions.items[index] && renew(path) ? asset_open(&sheet_asset_type, path) : NULL;
    memory_free(sheet ? earlier : definitions.items[index]);
    definitions.items[index] = sheet ? definitions.items[index] : earlier;
    return (Sheet *)sheet;
}

bool sheet_is_named(const char *path) {
    return sheet_file_is_named(path) || definition_of(path);
}

Sheet *sheet_define(const char *name, const char *text) {
    char path[PATH_SIZE];
    if (!path_normalize(name, path)) {
        return NULL;
    }
    if (!path[0] || strpbrk(path, ".#")) {
        error_set("'%s' can't name a sheet: it must not be empty, or hold '.' or '#'", name);
        return NULL;
    }
    const char *earlier = definition_of(path);
    if (earlier && strcmp(earlier, text) != 0) {
        if (may_redefine) {
            return redefine(path, text);
        }
        error_set("the sheet '%s' is already defined, in another way", path);
        return NULL;
    }
    if (earlier) {
        return (Sheet *)asset_open(&sheet_asset_type, path);
    }
    char *copy = memory_copy_string(text);
    OriginScope outer = origins_enter(ORIGIN_SCOPE(&sheet_asset_type, path));
    Sheet *sheet = copy ? make_sheet(path, text) : NULL;
    origins_leave(outer);
    if (!sheet || !ARRAY_PUSH(definitions, copy)) {
        memory_free(copy);
        return NULL;
    }
    return map_set(&definitions_by_name, path, definitions.count - 1) ? sheet : NULL;
}
