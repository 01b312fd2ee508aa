// Pair kerning from an OpenType font's GPOS table, which FreeType leaves unread.
#pragma once

#include "base/array.h"

// Where a table of pairs starts, and the lookup and feature that lead to it.
typedef struct PairTable {
    size_t start;
    uint16_t lookup;
    uint16_t feature;
} PairTable;

// A zeroed one has no pairs.
typedef struct Gpos {
    uint8_t *bytes;
    size_t size;
    ARRAY(PairTable) tables;
} Gpos;

// Finds the tables of pairs in `bytes`. Damage loses pairs; only a lack of memory fails.
bool gpos_index(Gpos *gpos);

// What a pair of glyphs adds to the first one's advance, in the font's units.
int gpos_kerning(const Gpos *gpos, uint32_t left, uint32_t right);

void gpos_free(Gpos *gpos);
