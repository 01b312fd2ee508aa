// Strikes: the glyphs of one typeface at one size, rendered as they are needed. All strikes share
// a budget, and those used longest ago are freed to keep it.
#pragma once

#include "gfx/text/letters.h"

enum {
    STRIKE_PHASE_LIMIT = 4
};

typedef struct Strike Strike;

struct Strike {
    Typeface *typeface;
    double size;
    // How far from its size it may be drawn unstretched. Negative if it is always stretched.
    double tolerance;
    // How many places within a pixel each glyph is rendered for: a power of two.
    uint32_t phases;
    Lookup glyphs;
    // Shortcuts into that table.
    const Glyph *ascii_glyphs[ASCII_END][STRIKE_PHASE_LIMIT];
    size_t bytes;
    uint64_t last_use;
    Strike *next;
};

// The strike for a source whose pixels each cover `scale` pixels of the screen. It lasts until
// the next is chosen. NULL with an error.
Strike *strike_choose(FontSource *source, double scale);

// True if the strike is so near a size on the screen that its pixels should be the screen's.
static inline bool strike_fits(const Strike *strike, double size) {
    return fabs(strike->size - size) <= strike->tolerance;
}

const Glyph *strike_glyph_slowly(Strike *strike, const Letter *letter, uint32_t phase);

// For the strike that was chosen last. Valid until the next call. NULL with an error.
static inline const Glyph *strike_glyph(Strike *strike, const Letter *letter, uint32_t phase) {
    const Glyph *glyph =
        letter->code < ASCII_END ? strike->ascii_glyphs[letter->code][phase] : NULL;
    return UNLIKELY(!glyph) ? strike_glyph_slowly(strike, letter, phase) : glyph;
}

// Frees a typeface's strikes, after drawing the queued quads that need them.
void strike_free_all(Typeface *typeface);
