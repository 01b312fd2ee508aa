#include "base/path.h"

#include "base/error.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool is_absolute(const char *path) {
    bool has_drive = path[0] && path[1] == ':' && (path[2] == '/' || path[2] == '\\');
    return path[0] == '/' || path[0] == '\\' || has_drive;
}

bool path_normalize(const char *path, char *normal) {
    if (strlen(path) >= PATH_SIZE) {
        return error_set("'%.60s...' is longer than a path's limit of %d bytes", path,
                         PATH_SIZE - 1);
    }
    if (is_absolute(path)) {
        return error_set("'%s' is outside the game: paths are relative to its folder", path);
    }
    size_t length = 0;
    normal[0] = '\0';
    for (const char *part = path; *part;) {
        size_t size = strcspn(part, "/\\");
        if (size == 2 && part[0] == '.' && part[1] == '.') {
            if (length == 0) {
                return error_set("'%s' is outside the game: it leaves the game's folder", path);
            }
            const char *slash = strrchr(normal, '/');
            length = slash ? (size_t)(slash - normal) : 0;
        } else if (size > 1 || (size == 1 && part[0] != '.')) {
            if (length > 0) {
                normal[length++] = '/';
            }
            memcpy(normal + length, part, size);
            length += size;
        }
        normal[length] = '\0';
        part += part[size] ? size + 1 : size;
    }
    return true;
}

bool path_from_file(const char *origin, const char *path, char *normal) {
    const char *slash = strrchr(origin, '/');
    int folder_length = slash && !is_absolute(path) ? (int)(slash - origin) + 1 : 0;
    // One byte more than a path may have, so that a longer one is refused and not cut short.
    char joined[PATH_SIZE + 1];
    snprintf(joined, sizeof joined, "%.*s%s", folder_length, origin, path);
    return path_normalize(joined, normal);
}

bool path_has_extension(const char *path, const char *extension) {
    const char *letter = strrchr(path, '.');
    if (!letter) {
        return false;
    }
    for (letter++; *letter && tolower((unsigned char)*letter) == *extension; letter++) {
        extension++;
    }
    return !*letter && !*extension;
}
