// What a path means where an image is expected: a picture's file, or a sheet and one of its frames.
#include "formats/sheet/sheet_file.h"
#include "systems/sheet.h"

#include <stdio.h>
#include <string.h>

static Asset *load_part(const char *sheet_path, const char *part, const char *key) {
    Sheet *sheet = (Sheet *)asset_open(&sheet_asset_type, sheet_path);
    return sheet ? (Asset *)sheet_open_part(sheet, part, key) : NULL;
}

static Asset *load(const char *path) {
    // A picture's own name may hold the mark too.
    for (const char *mark = strchr(path, '#'); mark; mark = strchr(mark + 1, '#')) {
        char sheet_path[PATH_SIZE];
        snprintf(sheet_path, sizeof sheet_path, "%.*s", (int)(mark - path), path);
        if (sheet_is_named(sheet_path)) {
            return load_part(sheet_path, mark + 1, path);
        }
    }
    return sheet_file_is_named(path) ? load_part(path, NULL, path) : (Asset *)picture_load(path);
}

AssetType image_asset_type = {.name = "image", .load = load, .free = picture_free};
