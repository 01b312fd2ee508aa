#include "platform/disk.h"

#include "base/error.h"
#include "base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

FileKind disk_kind(const char *path) {
    struct stat info;
    if (stat(path, &info) != 0) {
        return FILE_KIND_MISSING;
    }
    if (S_ISDIR(info.st_mode)) {
        return FILE_KIND_FOLDER;
    }
    return S_ISREG(info.st_mode) ? FILE_KIND_FILE : FILE_KIND_OTHER;
}

uint64_t disk_stamp(const char *path) {
    struct stat info;
    if (stat(path, &info) != 0) {
        return 0;
    }
    // The time of the last change of status, since a copy may keep the time of the last write.
    uint64_t time = (uint64_t)info.st_ctim.tv_sec * 1000000000 + (uint64_t)info.st_ctim.tv_nsec;
    return (time * 31 + info.st_ino) * 31 + (uint64_t)info.st_size;
}

const char *disk_real_path(const char *path) {
    static char real[PATH_MAX];
    return realpath(path, real);
}

bool disk_list(const char *path, bool (*visit)(void *context, const char *name), void *context) {
    DIR *folder = opendir(path);
    if (!folder) {
        return error_set("%s", strerror(errno));
    }
    bool goes_on = true;
    for (struct dirent *entry = readdir(folder); entry && goes_on; entry = readdir(folder)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            goes_on = visit(context, entry->d_name);
        }
    }
    closedir(folder);
    return goes_on;
}

static bool stop_at_once(void *context, const char *name) {
    (void)context;
    (void)name;
    return false;
}

bool disk_is_empty_folder(const char *path) {
    return disk_list(path, stop_at_once, NULL);
}

static bool make_folder(const char *path) {
    if (disk_kind(path) == FILE_KIND_FOLDER || mkdir(path, 0777) == 0) {
        return true;
    }
    return error_set("can't make the folder '%s': %s", path, strerror(errno));
}

Status disk_make_folders(const char *path) {
    char *copy = memory_copy_string(path);
    bool made = copy != NULL;
    for (size_t i = 0; made && copy[i]; i++) {
        if (i > 0 && copy[i] == '/') {
            copy[i] = '\0';
            made = make_folder(copy);
            copy[i] = '/';
        }
    }
    memory_free(copy);
    return made && make_folder(path);
}

Status disk_make_executable(const char *path) {
    struct stat info;
    // Whoever may read it may run it.
    if (stat(path, &info) != 0 || chmod(path, info.st_mode | (info.st_mode & 0444) >> 2) != 0) {
        return error_set("can't make '%s' executable: %s", path, strerror(errno));
    }
    return true;
}
