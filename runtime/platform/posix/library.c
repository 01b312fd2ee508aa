#include "platform/library.h"

const char *library_suffix(void) {
    return ".so";
}

const char *library_name_for_ffi(const char *path) {
    return path;
}
