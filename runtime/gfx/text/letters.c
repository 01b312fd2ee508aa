#include "gfx/text/letters.h"

#include "base/memory.h"

#include <math.h>

enum {
    SPACES_IN_TAB = 4,
    NO_BREAK_SPACE = 0xa0,
    CACHE_LIMIT = 1 << 16,
};

// Controls, the soft hyphen, joiners, marks of direction, variation selectors and the BOM.
static bool is_invisible(uint32_t c) {
    return (c < ' ' && c != '\t') || (c >= 0x7f && c < 0xa0) || c == 0xad ||
           (c >= 0x200b && c <= 0x200f) || (c >= 0x202a && c <= 0x202e) ||
           (c >= 0x2060 && c <= 0x2069) || (c >= 0xfe00 && c <= 0xfe0f) || c == 0xfeff;
}

static bool is_space(uint32_t codepoint) {
    return codepoint == ' ' || codepoint == '\t' || codepoint == NO_BREAK_SPACE;
}

// The first source that has the character; or the first, with index 0.
static Letter locate(const Font *font, uint32_t codepoint, int source_count) {
    for (int source = 0; source < source_count; source++) {
        Typeface *typeface = font->sources[source].typeface;
        uint32_t index = typeface->methods->find(typeface, codepoint);
        if (index) {
            return (Letter){.index = index, .code = codepoint, .source = (uint8_t)source};
        }
    }
    return (Letter){0};
}

static Letter describe(const Font *font, uint32_t codepoint) {
    if (is_invisible(codepoint)) {
        return (Letter){.source = LETTER_BLANK};
    }
    int source_count = font->source_count - (codepoint != UTF8_REPLACEMENT);
    Letter letter = locate(font, is_space(codepoint) ? ' ' : codepoint, source_count);
    FontSource source = font->sources[letter.source];
    letter.advance =
        (float)source.typeface->methods->advance(source.typeface, source.size, letter.index);
    if (is_space(codepoint) && !letter.index) {
        letter = (Letter){.advance = ceilf((float)source.size / 4), .source = LETTER_BLANK};
    }
    letter.advance *= codepoint == '\t' ? SPACES_IN_TAB : 1;
    return letter;
}

// With no memory for it, the value is just worked out again next time.
static void remember(Lookup *cache, uint64_t key, const void *value) {
    if (cache->count == CACHE_LIMIT) {
        lookup_clear(cache);
    }
    lookup_set(cache, key, value);
}

void letters_reset(Font *font) {
    for (int i = 0; i < ASCII_END; i++) {
        memory_free(font->ascii_kernings[i]);
        font->ascii_kernings[i] = NULL;
        font->ascii_letters[i].is_known = false;
    }
    lookup_clear(&font->letters);
    lookup_clear(&font->kernings);
    font->letters = LOOKUP_OF(Letter);
    font->kernings = LOOKUP_OF(float);
}

bool letters_include(const Font *font, uint32_t codepoint) {
    return is_invisible(codepoint) || is_space(codepoint) ||
           locate(font, codepoint, font->source_count - 1).index != 0;
}

const Letter *letters_get_slowly(Font *font, uint32_t codepoint) {
    const Letter *known = lookup_find(&font->letters, codepoint);
    if (known) {
        return known;
    }
    static Letter letter;
    letter = describe(font, codepoint);
    letter.is_known = true;
    if (codepoint < ASCII_END) {
        font->ascii_letters[codepoint] = letter;
    } else {
        remember(&font->letters, codepoint, &letter);
    }
    return &letter;
}

static float find_kerning(Font *font, uint32_t left, uint32_t right) {
    Letter first = *letters_get(font, left);
    Letter second = *letters_get(font, right);
    if (!first.index || !second.index || first.source != second.source) {
        return 0;
    }
    FontSource source = font->sources[first.source];
    return (float)source.typeface->methods->kerning(source.typeface, source.size, first.index,
                                                    second.index);
}

// NULL if there is no memory for it.
static float *ascii_row(Font *font, uint32_t left) {
    float *row = font->ascii_kernings[left];
    if (!row) {
        row = memory_new(ASCII_END * sizeof(float));
        for (int right = 0; row && right < ASCII_END; right++) {
            row[right] = NAN;
        }
        font->ascii_kernings[left] = row;
    }
    return row;
}

float letters_kerning_slowly(Font *font, uint32_t left, uint32_t right) {
    uint64_t pair = (uint64_t)left << 21 | right;
    const float *known = lookup_find(&font->kernings, pair);
    if (known) {
        return *known;
    }
    float kerning = find_kerning(font, left, right);
    float *row = (left | right) < ASCII_END ? ascii_row(font, left) : NULL;
    if (row) {
        row[right] = kerning;
    } else {
        remember(&font->kernings, pair, &kerning);
    }
    return kerning;
}
