#include "platform/library.h"

#include "platform/windows/wide.h"

#include <string.h>

const char *library_suffix(void) {
    return ".dll";
}

// LuaJIT reads a path in the player's code page. A library that is loaded is found by name alone.
const char *library_name_for_ffi(const char *path) {
    if (!LoadLibraryExW(wide_path(path).units, NULL, LOAD_WITH_ALTERED_SEARCH_PATH)) {
        wide_fail("can't load", path);
        return NULL;
    }
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
