#include "gfx/text/letters.h"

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
            return (Letter){.index = index, .source = (uint8_t)source};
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
    letter.advance = source.typeface->methods->advance(source.typeface, source.size, letter.index);
    if (is_space(codepoint) && !letter.index) {
        letter = (Letter){.advance = ceil(source.size / 4), .source = LETTER_BLANK};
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
    lookup_clear(&font->letters);
    lookup_clear(&font->kernings);
    font->letters = LOOKUP_OF(Letter);
    font->kernings = LOOKUP_OF(double);
}

bool letters_include(const Font *font, uint32_t codepoint) {
    return is_invisible(codepoint) || is_space(codepoint) ||
           locate(font, codepoint, font->source_count - 1).index != 0;
}

Letter letters_learn(Font *font, uint32_t codepoint) {
    Letter letter = describe(font, codepoint);
    remember(&font->letters, codepoint, &letter);
    return letter;
}

double letters_learn_kerning(Font *font, uint32_t left, uint32_t right) {
    Letter first = letters_get(font, left);
    Letter second = letters_get(font, right);
    double kerning = 0;
    if (first.index && second.index && first.source == second.source) {
        FontSource source = font->sources[first.source];
        kerning = source.typeface->methods->kerning(source.typeface, source.size, first.index,
                                                    second.index);
    }
    remember(&font->kernings, letters_pair(left, right), &kerning);
    return kerning;
}
