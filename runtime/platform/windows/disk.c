#include "platform/disk.h"

#include "base/error.h"
#include "platform/windows/wide.h"

#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

FileKind disk_kind(const char *path) {
    WidePath wide = wide_path(path);
    if (wcsncmp(wide.units, L"\\\\.\\", 4) == 0) {
        return FILE_KIND_OTHER;
    }
    DWORD attributes = GetFileAttributesW(wide.units);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return FILE_KIND_MISSING;
    }
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_KIND_FOLDER : FILE_KIND_FILE;
}

uint64_t disk_stamp(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA info;
    if (!GetFileAttributesExW(wide_path(path).units, GetFileExInfoStandard, &info)) {
        return 0;
    }
    FILETIME written = info.ftLastWriteTime;
    uint64_t time = (uint64_t)written.dwHighDateTime << 32 | written.dwLowDateTime;
    return (time * 31 + info.ftCreationTime.dwLowDateTime) * 31 + info.nFileSizeLow;
}

const char *disk_real_path(const char *path) {
    HANDLE file = CreateFileW(wide_path(path).units, 0,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    WidePath wide;
    DWORD length = GetFinalPathNameByHandleW(file, wide.units, COUNT_OF(wide.units), 0);
    CloseHandle(file);
    static char *real;
    free(real);
    real = length > 0 && length < COUNT_OF(wide.units) ? wide_to_text(wide.units) : NULL;
    if (!real) {
        return NULL;
    }
    disk_use_slashes(real);
    // From //?/UNC/host or //?/C: to //host or C:.
    if (strncmp(real, "//?/UNC/", strlen("//?/UNC/")) == 0) {
        char *share = real + strlen("//?/UN");
        *share = '/';
        return share;
    }
    return real + strlen("//?/");
}

bool disk_list(const char *path, bool (*visit)(void *context, const char *name), void *context) {
    char pattern[DISK_PATH_SIZE];
    snprintf(pattern, sizeof pattern, "%s/*", path);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_path(pattern).units, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return wide_fail("can't open", path);
    }
    bool goes_on = true;
    do {
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0) {
            char *name = wide_to_text(entry.cFileName);
            goes_on = name ? visit(context, name) : error_set("out of memory");
            free(name);
        }
    } while (goes_on && FindNextFileW(search, &entry));
    FindClose(search);
    return goes_on;
}

bool disk_make_folder(const char *path) {
    return CreateDirectoryW(wide_path(path).units, NULL) ||
           wide_fail("can't make the folder", path);
}

Status disk_make_executable(const char *path) {
    (void)path;
    return true;
}

bool disk_sync_file(FILE *file) {
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

// Here `rename` itself waits for the disk.
void disk_sync_folder(const char *path) {
    (void)path;
}

void disk_use_slashes(char *path) {
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
}
