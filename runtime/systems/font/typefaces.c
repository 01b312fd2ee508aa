#include "systems/font/typefaces.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/origins.h"
#include "formats/bmfont/bmfont.h"
#include "formats/budget.h"
#include "gfx/text/strike.h"
#include "gfx/text/vector_face.h"
#include "platform/files.h"
#include "systems/font/bitmap_face.h"

#include <string.h>

static Typeface *typefaces;

static bool outdate(const char *path) {
    for (Typeface *typeface = typefaces; typeface; typeface = typeface->next) {
        typeface->is_outdated |= strcmp(typeface->path, path) == 0;
    }
    return true;
}

// Typefaces are no assets, but live reload has to know their files.
static AssetType typeface_type = {.name = "typeface", .renew = outdate};

static Typeface *load(const char *path, Filter filter) {
    size_t size = 0;
    char *file = *path ? files_read_up_to(path, BUDGET_FILE_LIMIT, &size) : NULL;
    if (*path && !file) {
        return NULL;
    }
    Typeface *typeface;
    if (file && bmfont_recognize(file)) {
        typeface = bitmap_face_open(path, file, size, filter);
        memory_free(file);
    } else {
        typeface = vector_face_open(file, size, filter);
    }
    if (!typeface) {
        error_set("can't load the font '%s': %s", path, error_message());
    }
    return typeface;
}

Typeface *typefaces_take(const char *path, Filter filter) {
    Typeface *typeface = typefaces;
    while (typeface && (typeface->is_outdated || typeface->filter != filter ||
                        strcmp(typeface->path, path) != 0)) {
        typeface = typeface->next;
    }
    if (!typeface) {
        char *path_copy = memory_copy_string(path);
        OriginScope outer = origins_enter(ORIGIN_SCOPE(&typeface_type, path));
        typeface = path_copy ? load(path, filter) : NULL;
        origins_leave(outer);
        if (!typeface) {
            memory_free(path_copy);
            return NULL;
        }
        typeface->path = path_copy;
        typeface->next = typefaces;
        typefaces = typeface;
    }
    typeface->users++;
    return typeface;
}

void typefaces_give_back(Typeface *typeface) {
    if (!typeface || --typeface->users > 0) {
        return;
    }
    Typeface **link = &typefaces;
    while (*link != typeface) {
        link = &(*link)->next;
    }
    *link = typeface->next;
    strike_free_all(typeface);
    memory_free(typeface->path);
    typeface->methods->free(typeface);
}
