// What a path means where an image is expected: a picture's file, or a sheet and one of its frames.
#include "base/renewal.h"
#include "formats/sheet/sheet_file.h"
#include "systems/sheet/sheet.h"

#include <stdio.h>
#include <string.h>

// Finds the sheet that an image is a frame of. `part` is NULL for its first frame.
static bool split(const char *path, char sheet_path[PATH_SIZE], const char **part) {
    // A picture's own name may hold the mark too.
    for (const char *mark = strchr(path, '#'); mark; mark = strchr(mark + 1, '#')) {
        snprintf(sheet_path, PATH_SIZE, "%.*s", (int)(mark - path), path);
        if (sheet_is_named(sheet_path)) {
            *part = mark + 1;
            return true;
        }
    }
    snprintf(sheet_path, PATH_SIZE, "%s", path);
    *part = NULL;
    return sheet_file_is_named(path);
}

static Asset *load(const char *path) {
    char sheet_path[PATH_SIZE];
    const char *part;
    if (!split(path, sheet_path, &part)) {
        return (Asset *)picture_load(path);
    }
    Sheet *sheet = (Sheet *)asset_open(&sheet_asset_type, sheet_path);
    return sheet ? (Asset *)sheet_open_part(sheet, part, path) : NULL;
}

static bool renew(const char *key) {
    char sheet_path[PATH_SIZE];
    const char *part;
    // A sheet that loaded while the frame was out of the cache would make a second one.
    bool needs_sheet = asset_find(&image_asset_type, key) && split(key, sheet_path, &part);
    return (!needs_sheet || asset_open(&sheet_asset_type, sheet_path)) &&
           renewal_load(&image_asset_type, key, picture_take_over);
}

AssetType image_asset_type = {.name = "image", .load = load, .free = picture_free, .renew = renew};
