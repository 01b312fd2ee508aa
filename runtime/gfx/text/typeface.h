// A font's file, which all of its sizes share. Sizes and distances are in pixels.
#pragma once

#include "base/lookup.h"
#include "gfx/atlas.h"
#include "gfx/quad.h"

// ASCII is so common that it is kept in plain tables, and the rest in hash tables.
enum {
    ASCII_END = 128
};

typedef struct Typeface Typeface;

typedef struct Metrics {
    // Up from the baseline, so the descent is negative.
    double ascent, descent;
    // From one baseline to the next.
    double height;
} Metrics;

// A character of a font.
typedef struct Letter {
    float advance;
    uint32_t index;
    // Its codepoint, or 0 for any that is missing.
    uint32_t code;
    // Which of the font's typefaces has it.
    uint8_t source;
    bool is_known;
} Letter;

// The picture of a glyph at one size.
typedef struct Glyph {
    // Has no texture if the glyph is blank.
    Patch patch;
    // From the pen's place on the baseline to the patch's top left.
    float left, top;
    // The strike works these out from the rest.
    float right;
    Texels texels;
    // The patch is a part of one that the typeface owns.
    bool is_borrowed;
} Glyph;

// Glyphs are known by their index. Index 0 stands in for missing characters.
typedef struct TypefaceMethods {
    Metrics (*metrics)(Typeface *typeface, double size);
    uint32_t (*find)(Typeface *typeface, uint32_t codepoint);
    double (*advance)(Typeface *typeface, double size, uint32_t index);
    double (*kerning)(Typeface *typeface, double size, uint32_t left, uint32_t right);
    // Fills in a zeroed glyph, for a pen `shift` of a pixel to the right.
    bool (*render)(Typeface *typeface, double size, uint32_t index, double shift, Glyph *glyph);
    void (*free)(Typeface *typeface);
} TypefaceMethods;

// The first member of each kind of typeface.
struct Typeface {
    const TypefaceMethods *methods;
    Filter filter;
    // The one size that a bitmap font has pictures for, or 0.
    double only_size;
    // Roughly what FreeType or the GPU holds for it.
    size_t outside_bytes;
    // Its strikes, by size; NULL for one that was freed.
    Lookup strikes;
    // For whoever shares it between fonts. The built-in font's path is "".
    char *path;
    uint32_t users;
    // Its files have changed, so no further font gets it.
    bool is_outdated;
    Typeface *next;
};
