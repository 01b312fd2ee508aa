// What is the same on every system. The rest is in posix/ and windows/.
#include "platform/disk.h"

#include "base/memory.h"

#include <string.h>

static bool stop_at_once(void *context, const char *name) {
    (void)context;
    (void)name;
    return false;
}

bool disk_is_empty_folder(const char *path) {
    return disk_list(path, stop_at_once, NULL);
}

static bool is_folder(const char *path) {
    return disk_kind(path) == FILE_KIND_FOLDER;
}

Status disk_make_folders(const char *path) {
    char *part = memory_copy_string(path);
    if (!part) {
        return false;
    }
    // Back to the last folder that exists, since not all that comes before it need be one: //host.
    for (char *slash = strrchr(part, '/'); slash && slash > part && !is_folder(part);
         slash = strrchr(part, '/')) {
        *slash = '\0';
    }
    // Another process may be making the same folders.
    bool made = true;
    for (size_t length = strlen(part); made; length = strlen(part)) {
        made = is_folder(part) || disk_make_folder(part) || is_folder(part);
        if (!path[length]) {
            break;
        }
        part[length] = '/';
    }
    memory_free(part);
    return made;
}
