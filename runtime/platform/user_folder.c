#include "platform/user_folder.h"

#include "base/error.h"
#include "base/path.h"
#include "platform/disk.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

const char *user_folder_path(const char *id) {
    static char *path;
    SDL_free(path);
    path = SDL_GetPrefPath("", id);
    if (!path) {
        error_set("there is no folder to save in: %s", SDL_GetError());
        return NULL;
    }
    disk_use_slashes(path);
    return path;
}

static bool write_durably(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    bool written = fwrite(bytes, 1, size, file) == size && disk_sync_file(file);
    return fclose(file) == 0 && written;
}

Outcome user_folder_write(const char *id, const char *name, const void *bytes, size_t size) {
    char normal[PATH_SIZE];
    if (!path_normalize(name, normal) || !normal[0]) {
        return error_set("'%.200s' is not a name inside the save folder", name);
    }
    const char *folder = user_folder_path(id);
    if (!folder) {
        return false;
    }
    char path[DISK_PATH_SIZE + PATH_SIZE];
    char parent[sizeof path];
    char partial[sizeof path + sizeof ".partial"];
    snprintf(path, sizeof path, "%s%s", folder, normal);
    snprintf(parent, sizeof parent, "%.*s", (int)(strrchr(path, '/') - path), path);
    snprintf(partial, sizeof partial, "%s.partial", path);
    if (!disk_make_folders(parent)) {
        return false;
    }
    if (!write_durably(partial, bytes, size) || rename(partial, path) != 0) {
        error_set("can't write '%s': %s", path, strerror(errno));
        remove(partial);
        return false;
    }
    disk_sync_folder(parent);
    return true;
}
