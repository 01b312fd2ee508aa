// The machine's own files, by their native paths: UTF-8, with forward slashes on every system.
// Games' files are in files.h.
#pragma once

#include "base/api.h"

#include <stdio.h>

// Room for any native path that Linux takes.
enum {
    DISK_PATH_SIZE = 4096
};

ENGINE typedef enum FileKind {
    FILE_KIND_MISSING,
    FILE_KIND_FILE,
    FILE_KIND_FOLDER,
    // A pipe or a device, which could block for ever.
    FILE_KIND_OTHER,
} FileKind;

// Follows symlinks.
ENGINE FileKind disk_kind(const char *path);

// A number that changes whenever the file is written or replaced, or a folder's names change.
// 0 if nothing is there. Any thread may call it.
uint64_t disk_stamp(const char *path);

// The absolute path without symlinks, valid until the next call. NULL if nothing is there.
ENGINE const char *disk_real_path(const char *path);

// Calls `visit` with each name in a folder until it returns false. False if it did, or on an error.
bool disk_list(const char *path, bool (*visit)(void *context, const char *name), void *context);

ENGINE bool disk_is_empty_folder(const char *path);

bool disk_make_folder(const char *path);

// Makes the folder, and those above it.
ENGINE Status disk_make_folders(const char *path);

ENGINE Status disk_make_executable(const char *path);

// Each returns once what was written, or renamed in the folder, would survive a power cut.
bool disk_sync_file(FILE *file);
void disk_sync_folder(const char *path);

// Makes a native path of one that the system or a library gave.
void disk_use_slashes(char *path);
