#include "gfx/text/lines.h"

#include <wchar.h>

enum {
    ZERO_WIDTH_SPACE = 0x200b,
    EN_DASH = 0x2013,
    EM_DASH = 0x2014,
    FIRST_IDEOGRAPH = 0x2e80,
};

// Chinese and Japanese, which put no spaces between words.
static bool is_ideograph(uint32_t c) {
    return (c >= FIRST_IDEOGRAPH && c <= 0x9fff) || (c >= 0xf900 && c <= 0xfaff) ||
           (c >= 0xff01 && c <= 0xff9f) || (c >= 0x20000 && c <= 0x3ffff);
}

static bool is_among(const wchar_t *characters, uint32_t c) {
    return c <= UINT16_MAX && wcschr(characters, (wchar_t)c);
}

static bool may_break_between(uint32_t before_left, uint32_t left, uint32_t right) {
    if (left == '-' || left == EN_DASH || left == EM_DASH) {
        // A dash that starts a word is a minus sign.
        return before_left != 0 && !lines_is_gap(before_left) && right != left;
    }
    if (left < ZERO_WIDTH_SPACE && right < FIRST_IDEOGRAPH) {
        return false;
    }
    return left == ZERO_WIDTH_SPACE ||
           ((is_ideograph(left) || is_ideograph(right)) &&
            !is_among(L"([{“‘（［｛〈《「『【〔", left) &&
            !is_among(L".,:;!?)]}”’…、。，．：；！？）］｝〉》」』】〕・ー々っゃゅょッャュョ",
                      right));
}

bool lines_next(Font *font, const char *text, size_t length, double limit, TextLine *line) {
    if (line->next > length) {
        return false;
    }
    const char *end = text + length;
    const char *at = text + line->next;
    // The line up to its last character that is no gap, and up to the last place to break it.
    TextLine inked = {.start = line->next, .stop = line->next};
    TextLine broken = {0};
    double width = 0;
    double gaps = 0;
    uint32_t before_left = 0;
    uint32_t left = 0;
    while (at < end && *at != '\n') {
        inked.next = (size_t)(at - text);
        uint32_t codepoint = letters_next(&at, end);
        double advance = letters_get(font, codepoint)->advance;
        width += letters_kerning(font, left, codepoint) + advance;
        bool has_ink = inked.stop > inked.start;
        if (lines_is_gap(codepoint)) {
            gaps += has_ink && codepoint == ' ';
        } else if (codepoint != '\r') {
            if (has_ink &&
                (lines_is_gap(left) || may_break_between(before_left, left, codepoint))) {
                broken = inked;
            }
            // An accent has no advance, and stays with its letter.
            if (width > limit && has_ink && advance > 0) {
                *line = broken.next ? broken : inked;
                return true;
            }
            inked = (TextLine){inked.start, (size_t)(at - text), 0, width, gaps};
        }
        before_left = left;
        left = codepoint;
    }
    size_t stop = (size_t)(at - text);
    *line = width > limit ? inked : (TextLine){inked.start, stop - (left == '\r'), 0, width, 0};
    line->next = stop + 1;
    line->gaps = 0;
    return true;
}
