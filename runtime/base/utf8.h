#pragma once

#include "base/api.h"

enum {
    UTF8_REPLACEMENT = 0xfffd
};

// Decodes the character at *text, which is before `end`, and moves past it.
// Each invalid sequence gives one UTF8_REPLACEMENT.
uint32_t utf8_next(const char **text, const char *end);
