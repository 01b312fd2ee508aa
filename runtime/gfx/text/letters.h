// A font is a typeface at a size, and its fallbacks. It says how each character is spaced and
// drawn, and says the same at any scale.
#pragma once

#include "base/asset.h"
#include "base/utf8.h"
#include "gfx/text/typeface.h"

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
} FontSource;

struct Font {
    Asset asset;
    // Its own, its fallbacks, then the built-in typeface, which only lends U+FFFD.
    FontSource sources[FONT_SOURCE_LIMIT];
    int source_count;
    Metrics metrics;
    // Times the height.
    double line_height;
    // Caches: a Letter by its codepoint, and a double by two codepoints.
    Lookup letters;
    Lookup kernings;
};

typedef struct Letter {
    double advance;
    uint32_t index;
    uint8_t source;
} Letter;

// Call after setting or changing the sources.
void letters_reset(Font *font);

// True if the font or a fallback has the character, or it needs no glyph.
bool letters_include(const Font *font, uint32_t codepoint);

Letter letters_learn(Font *font, uint32_t codepoint);
double letters_learn_kerning(Font *font, uint32_t left, uint32_t right);

static inline Letter letters_get(Font *font, uint32_t codepoint) {
    const Letter *letter = lookup_find(&font->letters, codepoint);
    return letter ? *letter : letters_learn(font, codepoint);
}

static inline uint64_t letters_pair(uint32_t left, uint32_t right) {
    return (uint64_t)left << 21 | right;
}

// What is added between two characters. `left` is 0 at the start of a line.
static inline double letters_kerning(Font *font, uint32_t left, uint32_t right) {
    const double *kerning = lookup_find(&font->kernings, letters_pair(left, right));
    return kerning ? *kerning : letters_learn_kerning(font, left, right);
}

// utf8_next, without a call for ASCII.
static inline uint32_t letters_next(const char **text, const char *end) {
    return (uint8_t)(**text) < 0x80 ? (uint8_t)(*(*text)++) : utf8_next(text, end);
}
