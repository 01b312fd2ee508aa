// Breaks UTF-8 text into lines, and measures them.
#pragma once

#include "base/maths.h"
#include "gfx/text/letters.h"

#include <string.h>

// Places in the text are counted in bytes.
ENGINE typedef struct TextLine {
    size_t start, stop;
    // Where the next line starts: beyond the text's length, after the last line.
    size_t next;
    double width;
    // How many spaces justifying may widen. 0 in a paragraph's last line.
    double gaps;
} TextLine;

// Replaces `line` with the one after it, or a zeroed one with the first. False if there is none.
// `limit` is the widest that a line may be, or infinity. A line holds one character at least.
ENGINE bool lines_next(Font *font, const char *text, size_t length, double limit, TextLine *line);

// Like lines_next with no limit, but it does not measure.
static inline bool lines_next_unmeasured(const char *text, size_t length, TextLine *line) {
    if (line->next > length) {
        return false;
    }
    const char *newline = memchr(text + line->next, '\n', length - line->next);
    size_t stop = newline ? (size_t)(newline - text) : length;
    *line = (TextLine){.start = line->next, .stop = stop, .next = stop + 1};
    return true;
}

// The distance from one line to the next, in whole pixels so that lines are evenly apart.
static inline double lines_spacing(const Font *font) {
    return round_to_whole(font->metrics.height * font->line_height);
}

// A space, a tab or an ideographic space: what a line may end at, and leaves out if it does.
static inline bool lines_is_gap(uint32_t codepoint) {
    return codepoint == ' ' || codepoint == '\t' || codepoint == 0x3000;
}
