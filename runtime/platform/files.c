#include "platform/files.h"

#include "base/array.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/origins.h"
#include "base/path.h"
#include "platform/archive.h"
#include "platform/process.h"
#include "platform/watch.h"

#include <physfs.h>
#include <stdio.h>
#include <string.h>

enum {
    FILE_SIZE_LIMIT = 1 << 30
};

typedef struct Location {
    // As PhysicsFS knows it.
    char path[2 * PATH_SIZE];
    // On the machine, if a folder is mounted. PhysicsFS can't say what a symlink leads to.
    char native[DISK_PATH_SIZE + 2 * PATH_SIZE];
} Location;

// The mounted folder's native path; NULL for an archive.
static char *mounted_folder;
// Where the game sits in what is mounted: "", or a folder's name.
static char root[PATH_SIZE];

static const char *last_failure(void) {
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

static bool start(void) {
    if (!PHYSFS_init(process_executable())) {
        return error_set("%s", last_failure());
    }
    PHYSFS_permitSymbolicLinks(1);
    return true;
}

Status files_mount_folder(const char *folder) {
    mounted_folder = memory_copy_string(folder);
    return mounted_folder && start() &&
           (PHYSFS_mount(folder, NULL, 0) || error_set("%s", last_failure()));
}

Status files_mount_archive(const char *path, int64_t offset, int64_t size) {
    return start() && archive_mount(path, offset, size);
}

Status files_enter(const char *folder) {
    return path_normalize(folder, root);
}

static bool locate(const char *path, Location *location) {
    char normal[PATH_SIZE];
    if (!path_normalize(path, normal)) {
        return false;
    }
    const char *separator = root[0] && normal[0] ? "/" : "";
    snprintf(location->path, sizeof location->path, "%s%s%s", root, separator, normal);
    snprintf(location->native, sizeof location->native, "%s/%s",
             mounted_folder ? mounted_folder : "", location->path);
    return true;
}

FileKind files_kind(const char *path) {
    Location location;
    PHYSFS_Stat info;
    if (!locate(path, &location)) {
        return FILE_KIND_MISSING;
    }
    if (mounted_folder) {
        watch_add(location.path, location.native);
        origins_note(location.path);
        return disk_kind(location.native);
    }
    // PhysicsFS would take a damaged entry for a missing one.
    if (archive_has_file(location.path)) {
        return FILE_KIND_FILE;
    }
    if (!PHYSFS_stat(location.path, &info)) {
        return FILE_KIND_MISSING;
    }
    return info.filetype == PHYSFS_FILETYPE_DIRECTORY ? FILE_KIND_FOLDER : FILE_KIND_FILE;
}

// Appends to `folder` its entry that is `name` in some letter case, for choice the exact one.
static bool append_real_name(char folder[PATH_SIZE], const char *name) {
    char **names = files_list(folder);
    const char *match = NULL;
    for (char **entry = names; entry && *entry; entry++) {
        if (strcmp(*entry, name) == 0 || (!match && PHYSFS_utf8stricmp(*entry, name) == 0)) {
            match = *entry;
        }
    }
    if (match) {
        size_t length = strlen(folder);
        snprintf(folder + length, PATH_SIZE - length, "%s%s", length ? "/" : "", match);
    }
    files_free_list(names);
    return match != NULL;
}

const char *files_real_case(const char *path) {
    static char real[PATH_SIZE];
    char normal[PATH_SIZE];
    if (!path_normalize(path, normal)) {
        return NULL;
    }
    real[0] = '\0';
    char *rest = NULL;
    for (char *name = strtok_r(normal, "/", &rest); name; name = strtok_r(NULL, "/", &rest)) {
        if (!append_real_name(real, name)) {
            return NULL;
        }
    }
    return files_kind(real) == FILE_KIND_MISSING ? NULL : real;
}

static bool check_is_file(const char *path) {
    FileKind kind = files_kind(path);
    if (kind != FILE_KIND_MISSING) {
        return kind == FILE_KIND_FILE || error_set("'%s' is not a file", path);
    }
    const char *real = files_real_case(path);
    if (real) {
        return error_set("'%s' is in the wrong letter case: the file is '%s'", path, real);
    }
    return error_set("'%s' is not in the game", path);
}

static char *read_all(PHYSFS_File *file, const char *path, const Location *location, int limit,
                      size_t *size) {
    PHYSFS_sint64 length = PHYSFS_fileLength(file);
    if (length < 0 || length > limit) {
        error_set("'%s' is larger than such a file's limit of %g MiB", path, limit / 1048576.0);
        return NULL;
    }
    *size = (size_t)length;
    char *bytes = memory_new(*size + 1);
    if (!bytes) {
        error_set("can't read '%s': out of memory", path);
    } else if (PHYSFS_readBytes(file, bytes, *size) != length ||
               !archive_is_intact(location->path, bytes, *size)) {
        error_set("can't read '%s': %s", path,
                  mounted_folder ? last_failure() : "the archive is damaged");
        memory_free(bytes);
        return NULL;
    }
    return bytes;
}

char *files_read(const char *path, size_t *size) {
    return files_read_up_to(path, FILE_SIZE_LIMIT, size);
}

char *files_read_up_to(const char *path, int limit, size_t *size) {
    Location location;
    if (!locate(path, &location) || !check_is_file(path)) {
        return NULL;
    }
    PHYSFS_File *file = PHYSFS_openRead(location.path);
    if (!file) {
        const char *cause = mounted_folder ? "" : "the archive is damaged or encrypted: ";
        error_set("can't read '%s': %s%s", path, cause, last_failure());
        return NULL;
    }
    char *bytes = read_all(file, path, &location, limit, size);
    PHYSFS_close(file);
    return bytes;
}

typedef ARRAY(char *) Names;

// Keeps a NULL after the last name.
static bool add_name(void *context, const char *name) {
    Names *names = context;
    char *copy = ARRAY_RESERVE(*names, (size_t)names->count + 2) ? memory_copy_string(name) : NULL;
    if (copy) {
        names->items[names->count++] = copy;
    }
    return copy != NULL;
}

static PHYSFS_EnumerateCallbackResult add_entry(void *names, const char *folder, const char *name) {
    (void)folder;
    return add_name(names, name) ? PHYSFS_ENUM_OK : PHYSFS_ENUM_ERROR;
}

static char **list(const char *shown_name, const char *folder, bool is_native) {
    Names names = {0};
    if (!ARRAY_RESERVE(names, 1)) {
        return NULL;
    }
    if (is_native ? !disk_list(folder, add_name, &names)
                  : !PHYSFS_enumerate(folder, add_entry, &names)) {
        error_set("can't list '%s': %s", shown_name, is_native ? error_message() : last_failure());
        files_free_list(names.items);
        return NULL;
    }
    return names.items;
}

char **files_list(const char *folder) {
    Location location;
    if (!locate(folder, &location)) {
        return NULL;
    }
    return list(folder, mounted_folder ? location.native : location.path, mounted_folder != NULL);
}

char **files_list_native(const char *folder) {
    return list(folder, folder, true);
}

void files_free_list(char **names) {
    for (char **name = names; name && *name; name++) {
        memory_free(*name);
    }
    memory_free(names);
}
