// A font is a typeface at a size, and its fallbacks. It says how each character is spaced and
// drawn, and says the same at any scale.
#pragma once

#include "base/asset.h"
#include "base/utf8.h"
#include "gfx/text/typeface.h"

// A typeface at a size.
ASSET(Font, font);

ENGINE enum { FONT_FALLBACK_LIMIT = 16 };

enum {
    FONT_SOURCE_LIMIT = FONT_FALLBACK_LIMIT + 2,
    // The source of a letter that draws nothing.
    LETTER_BLANK = UINT8_MAX,
};

typedef struct FontSource {
    Typeface *typeface;
    double size;
    // The scale that it was last drawn at, and the strike for that.
    double last_scale;
    struct Strike *last_strike;
    uint64_t last_generation;
} FontSource;

struct Font {
    Asset asset;
    // Its own, its fallbacks, then the built-in typeface, which only lends U+FFFD.
    FontSource sources[FONT_SOURCE_LIMIT];
    int source_count;
    Metrics metrics;
    // Times the height.
    double line_height;
    // Caches. A row of kernings is made when needed, and holds NaN where it is not yet known.
    Letter ascii_letters[ASCII_END];
    float *ascii_kernings[ASCII_END];
    // A Letter by its codepoint, and a float by two codepoints.
    Lookup letters;
    Lookup kernings;
};

// Call after setting or changing the sources.
void letters_reset(Font *font);

// True if the font or a fallback has the character, or it needs no glyph.
bool letters_include(const Font *font, uint32_t codepoint);

const Letter *letters_get_slowly(Font *font, uint32_t codepoint);
float letters_kerning_slowly(Font *font, uint32_t left, uint32_t right);

// Valid until the next call of this or of letters_kerning.
static inline const Letter *letters_get(Font *font, uint32_t codepoint) {
    if (UNLIKELY(codepoint >= ASCII_END || !font->ascii_letters[codepoint].is_known)) {
        return letters_get_slowly(font, codepoint);
    }
    return &font->ascii_letters[codepoint];
}

// What is added between two characters. `left` is 0 at the start of a line.
static inline float letters_kerning(Font *font, uint32_t left, uint32_t right) {
    const float *row = (left | right) < ASCII_END ? font->ascii_kernings[left] : NULL;
    return UNLIKELY(!row || isnan(row[right])) ? letters_kerning_slowly(font, left, right)
                                               : row[right];
}

// utf8_next, without a call for ASCII.
static inline uint32_t letters_next(const char **text, const char *end) {
    if (UNLIKELY((uint8_t) * *text >= ASCII_END)) {
        // A copy lets the caller's pointer stay in a register.
        const char *at = *text;
        uint32_t codepoint = utf8_next(&at, end);
        *text = at;
        return codepoint;
    }
    return (uint8_t) * (*text)++;
}
