#include "formats/sheet/atlas_page.h"

#include "base/error.h"
#include "platform/files.h"

#include <stdio.h>
#include <string.h>

static const char *file_name_of(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') {
        name--;
    }
    return name;
}

static bool is_found(const char *origin, const char *path, char found[PATH_SIZE]) {
    return path_from_file(origin, path, found) && files_kind(found) == FILE_KIND_FILE;
}

bool atlas_page_add(SheetData *data, const char *path, const char *named) {
    const char *name = file_name_of(path);
    const char *dot = strrchr(name, '.');
    char namesake[PATH_SIZE];
    snprintf(namesake, sizeof namesake, "%.*s.png", dot ? (int)(dot - name) : PATH_SIZE - 5, name);
    char found[PATH_SIZE];
    bool has_named =
        named && (is_found(path, named, found) || is_found(path, file_name_of(named), found));
    // Of several pages, the namesake can only be the first.
    if (!has_named && (data->pages.count > 0 || !is_found(path, namesake, found))) {
        return error_set("its image '%s' is missing", named ? named : namesake);
    }
    return sheet_data_add_page(data, (SheetPage){.path = found});
}
