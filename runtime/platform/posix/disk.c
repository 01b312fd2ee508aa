#include "platform/disk.h"

#include "base/error.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

bool disk_make_folder(const char *path) {
    return mkdir(path, 0777) == 0 ||
           error_set("can't make the folder '%s': %s", path, strerror(errno));
}

Status disk_make_executable(const char *path) {
    struct stat info;
    // Whoever may read it may run it.
    if (stat(path, &info) != 0 || chmod(path, info.st_mode | (info.st_mode & 0444) >> 2) != 0) {
        return error_set("can't make '%s' executable: %s", path, strerror(errno));
    }
    return true;
}

bool disk_sync_file(FILE *file) {
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

// Not every file system can.
void disk_sync_folder(const char *path) {
    int folder = open(path, O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

void disk_use_slashes(char *path) {
    (void)path;
}
