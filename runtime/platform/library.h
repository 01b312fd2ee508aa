// Native libraries that a game brings.
#pragma once

#include "base/api.h"

// How their files' names end, dot included.
ENGINE const char *library_suffix(void);

// The name by which LuaJIT's FFI opens the library at a native path. NULL with an error.
// It points into `path`.
ENGINE const char *library_name_for_ffi(const char *path);
