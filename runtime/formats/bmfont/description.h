// What a BMFont's description says.
#pragma once

#include "base/array.h"

enum {
    BMFONT_PAGE_LIMIT = 256
};

typedef struct BmChar {
    // A codepoint, or -1 for the glyph that stands in for missing ones.
    double id;
    // Its rectangle on its page.
    double x, y, width, height;
    // From the pen, at the top of the line.
    double x_offset, y_offset;
    double advance;
    double page;
    // In a packed font, the one channel that holds it: 1 is blue, 2 green, 4 red and 8 alpha.
    double channels;
} BmChar;

typedef struct BmKerning {
    double first, second, amount;
} BmKerning;

// Every number has been checked to be in its range, and each character's page to be named.
typedef struct BmFont {
    double size;
    double line_height;
    // From the top of a line to its baseline.
    double base;
    bool is_packed;
    // The images' paths, relative to the description. NULL for an unused number.
    char *pages[BMFONT_PAGE_LIMIT];
    ARRAY(BmChar) chars;
    ARRAY(BmKerning) kernings;
} BmFont;
