// Files built into the executable: the engine's bytecode, shaders, default font and game template.
#pragma once

#include "base/api.h"

ENGINE typedef struct Embedded {
    const char *name;
    // Followed by a zero byte, so text can be used as a string.
    const unsigned char *bytes;
    size_t size;
} Embedded;

// Written by scripts/embed.lua. Each list ends with an entry that has no name.
extern const Embedded embedded_modules[];
extern const Embedded embedded_assets[];
ENGINE const Embedded *embedded_list_assets(void);

// NULL if the list has no such file.
const Embedded *embedded_find(const Embedded *list, const char *name);
