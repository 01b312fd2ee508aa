#include "base/utf8.h"
#include "unit.h"

#include <string.h>

static uint32_t first_of(const char *text) {
    return utf8_next(&text, text + strlen(text));
}

TEST(utf8_decodes_each_length) {
    CHECK(first_of("a") == 'a');
    CHECK(first_of("\xc3\xa9") == 0xe9);
    CHECK(first_of("\xe2\x82\xac") == 0x20ac);
    CHECK(first_of("\xf0\x9f\x8e\xae") == 0x1f3ae);
}

TEST(invalid_utf8_is_replaced) {
    CHECK(first_of("\x80") == UTF8_REPLACEMENT);
    CHECK(first_of("\xe2\x82") == UTF8_REPLACEMENT);
    CHECK(first_of("\xe0\x80\x80") == UTF8_REPLACEMENT);
    CHECK(first_of("\xed\xa0\x80") == UTF8_REPLACEMENT);
    CHECK(first_of("\xf4\x90\x80\x80") == UTF8_REPLACEMENT);
}
