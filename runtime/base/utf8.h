#pragma once

#include "base/api.h"

enum {
    UTF8_REPLACEMENT = 0xfffd
};

// Decodes the character at *text, which is before `end`, and moves past it.
// Each invalid sequence gives one UTF8_REPLACEMENT.
uint32_t utf8_next(const char **text, const char *end);

// The size of the byte order mark that the text starts with, or 0.
size_t utf8_bom_size(const char *text, size_t length);

// Whether the text starts with one of the byte order marks of UTF-16.
bool utf8_has_utf16_bom(const char *text, size_t length);
