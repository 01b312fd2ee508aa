// Draws text, with glyphs rendered for the size that they have on the screen.
#pragma once

#include "gfx/batch.h"
#include "gfx/text/letters.h"

ENGINE typedef enum TextAlign {
    TEXT_ALIGN_LEFT,
    TEXT_ALIGN_CENTER,
    TEXT_ALIGN_RIGHT,
    TEXT_ALIGN_JUSTIFY,
} TextAlign;

// A stretch of text, from the stop of the one before, whose colour multiplies the text's.
ENGINE typedef struct TextSpan {
    size_t stop;
    Color color;
} TextSpan;

typedef struct Text {
    Font *font;
    // UTF-8.
    const char *bytes;
    size_t length;
    Tint tint;
    // NULL, or spans that reach the text's end.
    const TextSpan *spans;
    // The width to wrap and align in. Infinity for neither.
    double width;
    TextAlign align;
} Text;

// Draws text with its top left at the transform's origin.
bool text_draw(const Text *text, const Affine *transform);
