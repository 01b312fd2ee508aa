// These take the place of the C library's own, for LuaJIT and minizip too. Windows's read a path in
// the player's code page rather than as UTF-8, won't rename over a file, and won't remove a folder.
#include "platform/windows/wide.h"

#include <errno.h>
#include <stdlib.h>

enum {
    RENAME_TRIES = 20,
    RENAME_REST_MILLISECONDS = 10,
};

static int fail(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        errno = ENOENT;
        break;
    case ERROR_DIR_NOT_EMPTY:
        errno = ENOTEMPTY;
        break;
    case ERROR_DISK_FULL:
        errno = ENOSPC;
        break;
    default:
        errno = EACCES;
    }
    return -1;
}

FILE *fopen(const char *path, const char *mode) {
    wchar_t *wide_mode = wide_from_text(mode);
    FILE *file = wide_mode ? _wfopen(wide_path(path).units, wide_mode) : NULL;
    free(wide_mode);
    return file;
}

// A virus scanner or an indexer often holds a new file open for a moment.
int rename(const char *from, const char *to) {
    for (int tries = 1;; tries++) {
        if (MoveFileExW(wide_path(from).units, wide_path(to).units,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return 0;
        }
        DWORD cause = GetLastError();
        bool is_held = cause == ERROR_SHARING_VIOLATION || cause == ERROR_ACCESS_DENIED;
        if (!is_held || tries == RENAME_TRIES) {
            return fail();
        }
        Sleep(RENAME_REST_MILLISECONDS);
    }
}

int remove(const char *path) {
    bool is_folder = disk_kind(path) == FILE_KIND_FOLDER;
    WidePath wide = wide_path(path);
    return (is_folder ? RemoveDirectoryW(wide.units) : DeleteFileW(wide.units)) ? 0 : fail();
}
