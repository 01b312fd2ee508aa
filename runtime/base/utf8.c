#include "base/utf8.h"

#include <string.h>

uint32_t utf8_next(const char **text, const char *end) {
    uint8_t first = (uint8_t) * (*text)++;
    if (first < 0x80) {
        return first;
    }
    if (first < 0xc2 || first > 0xf4) {
        return UTF8_REPLACEMENT;
    }
    int trailing = 1 + (first >= 0xe0) + (first >= 0xf0);
    uint32_t codepoint = first & (0x3fU >> trailing);
    for (int i = 0; i < trailing; i++) {
        if (*text == end || (**text & 0xc0) != 0x80) {
            return UTF8_REPLACEMENT;
        }
        codepoint = codepoint << 6 | (*(*text)++ & 0x3f);
    }
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    bool is_surrogate = codepoint >= 0xd800 && codepoint <= 0xdfff;
    bool is_valid = codepoint >= smallest[trailing] && codepoint <= 0x10ffff && !is_surrogate;
    return is_valid ? codepoint : UTF8_REPLACEMENT;
}

size_t utf8_bom_size(const char *text, size_t length) {
    return length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

bool utf8_has_utf16_bom(const char *text, size_t length) {
    return length >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0);
}
