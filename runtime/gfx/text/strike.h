// Strikes: the glyphs of one typeface at one size, rendered as they are needed. All strikes share
// a budget, and those used longest ago are emptied to keep it.
#pragma once

#include "gfx/text/typeface.h"

enum {
    STRIKE_PHASE_LIMIT = 4
};

typedef struct Strike Strike;

struct Strike {
    Typeface *typeface;
    double size;
    // How many places within a pixel each glyph is rendered for: a power of two.
    uint32_t phases;
    Lookup glyphs;
    size_t bytes;
    uint64_t last_use;
    Strike *next;
};

// The strike for a font of some size whose pixels each cover `scale` pixels of the screen.
// It lasts as long as the typeface. NULL with an error.
Strike *strike_choose(Typeface *typeface, double size, double scale);

// True if the strike is so near that scale that its pixels should be drawn as the screen's.
bool strike_fits(const Strike *strike, double size, double scale);

const Glyph *strike_add_glyph(Strike *strike, uint32_t index, uint32_t phase);

static inline uint64_t strike_key(uint32_t index, uint32_t phase) {
    return (uint64_t)index * STRIKE_PHASE_LIMIT + phase;
}

// Valid until the next call for any strike. NULL with an error.
static inline const Glyph *strike_glyph(Strike *strike, uint32_t index, uint32_t phase) {
    const Glyph *glyph = lookup_find(&strike->glyphs, strike_key(index, phase));
    return glyph ? glyph : strike_add_glyph(strike, index, phase);
}

// Frees a typeface's strikes, after drawing the queued quads that need them.
void strike_free_all(Typeface *typeface);
