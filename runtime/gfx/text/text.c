#include "gfx/text/text.h"

#include "gfx/text/lines.h"
#include "gfx/text/strike.h"

#include <string.h>

// Makes halves round the same way, whatever noise they carry.
static const double ROUNDING_BIAS = 1.0 / 512;

// How the text lies on the screen.
typedef struct Placement {
    Affine transform;
    // Pixels of the screen for each of the font's.
    Point scale;
    // Its rows and columns are the screen's, and its origin is on a pixel's corner.
    bool is_on_grid;
} Placement;

// Draws the glyphs of one of the font's sources.
typedef struct Brush {
    Strike *strike;
    uint8_t source;
    // Pixels of the strike for each of the font's.
    Point density;
    // From pixels of the strike to the quads' coordinates.
    Affine transform;
} Brush;

typedef struct Painter {
    const Text *text;
    Placement placement;
    Brush brush;
    Tint tint;
    // Where that tint ends, and the span that comes then.
    size_t tint_end;
    const TextSpan *next_span;
} Painter;

// False if the text covers no pixels.
static bool place(Placement *placement, const Affine *transform) {
    const Affine *view = batch_to_pixels();
    Affine m = affine_multiply(view, transform);
    Point scale = {sqrt(m.a * m.a + m.b * m.b), sqrt(m.c * m.c + m.d * m.d)};
    bool is_on_grid = fabs(m.b) + fabs(m.c) < 1e-6 || fabs(m.a) + fabs(m.d) < 1e-6;
    *placement = (Placement){*transform, scale, is_on_grid};
    if (is_on_grid) {
        double x = round_to_whole(m.x + ROUNDING_BIAS) - m.x;
        double y = round_to_whole(m.y + ROUNDING_BIAS) - m.y;
        double determinant = view->a * view->d - view->b * view->c;
        placement->transform.x += (view->d * x - view->c * y) / determinant;
        placement->transform.y += (view->a * y - view->b * x) / determinant;
    }
    return isnormal(scale.x * scale.y);
}

static bool take_brush(Painter *painter, uint8_t source_index) {
    const Placement *placement = &painter->placement;
    FontSource source = painter->text->font->sources[source_index];
    double least =
        placement->scale.x < placement->scale.y ? placement->scale.x : placement->scale.y;
    double most = placement->scale.x + placement->scale.y - least;
    // Shrinking a glyph by more than half would skip some of its pixels.
    double scale = clamp(most, least, 2 * least);
    Strike *strike = strike_choose(source.typeface, source.size, scale);
    if (!strike) {
        return false;
    }
    // A window's rounded size makes its two scales differ a little.
    bool is_unstretched = placement->is_on_grid && most < 1.01 * least;
    Point density = {strike->size / source.size, strike->size / source.size};
    if (is_unstretched && strike_fits(strike, source.size, scale)) {
        density = placement->scale;
    }
    Affine to_font = {.a = 1 / density.x, .d = 1 / density.y};
    painter->brush =
        (Brush){strike, source_index, density, affine_multiply(&placement->transform, &to_font)};
    return true;
}

static void take_tint(Painter *painter, size_t position) {
    while (painter->next_span->stop <= position) {
        painter->next_span++;
    }
    Tint base = painter->text->tint;
    Color color = painter->next_span->color;
    painter->tint = tint_from(color.r * base.r / 255, color.g * base.g / 255,
                              color.b * base.b / 255, color.a * base.a / 255);
    painter->tint_end = painter->next_span->stop;
}

static bool paint_glyph(const Brush *brush, uint32_t index, Point pen, Tint tint) {
    uint32_t phases = brush->strike->phases;
    // Adding 1.5 * 2^52 leaves the nearest whole number in the low bits, for any pen at all.
    double shifted = (pen.x * brush->density.x + ROUNDING_BIAS) * phases + 0x1.8p52;
    uint64_t bits;
    memcpy(&bits, &shifted, sizeof bits);
    uint32_t phase = (uint32_t)bits & (phases - 1);
    const Glyph *glyph = strike_glyph(brush->strike, index, phase);
    if (!glyph || !glyph->patch.texture) {
        return glyph != NULL;
    }
    const Patch *patch = &glyph->patch;
    double left = (shifted - 0x1.8p52 - phase) / phases + glyph->left;
    double top = round_to_whole(pen.y * brush->density.y + ROUNDING_BIAS) + glyph->top;
    Quad *quad = batch_next(patch->texture);
    quad_place(quad, &brush->transform, (Box){left, top, left + patch->width, top + patch->height});
    quad->texels = (Texels){(float)patch->x, (float)patch->y, (float)(patch->x + patch->width),
                            (float)(patch->y + patch->height)};
    quad->tint = tint;
    quad->kind = QUAD_TEXTURED;
    return true;
}

static bool paint_line(Painter *painter, const TextLine *line, double baseline) {
    const Text *text = painter->text;
    double spare = text->width - line->width;
    double stretch = text->align == TEXT_ALIGN_JUSTIFY && line->gaps > 0 ? spare / line->gaps : 0;
    Point pen = {0, baseline};
    if (text->align == TEXT_ALIGN_CENTER || text->align == TEXT_ALIGN_RIGHT) {
        pen.x = text->align == TEXT_ALIGN_CENTER ? spare / 2 : spare;
    }
    uint32_t left = 0;
    bool is_indent = true;
    const char *end = text->bytes + line->stop;
    for (const char *at = text->bytes + line->start; at < end;) {
        if (text->spans && (size_t)(at - text->bytes) >= painter->tint_end) {
            take_tint(painter, (size_t)(at - text->bytes));
        }
        uint32_t codepoint = letters_next(&at, end);
        Letter letter = letters_get(text->font, codepoint);
        pen.x += letters_kerning(text->font, left, codepoint);
        if (letter.source != LETTER_BLANK) {
            bool has_brush = painter->brush.strike && painter->brush.source == letter.source;
            if ((!has_brush && !take_brush(painter, letter.source)) ||
                !paint_glyph(&painter->brush, letter.index, pen, painter->tint)) {
                return false;
            }
        }
        is_indent = is_indent && lines_is_gap(codepoint);
        pen.x += letter.advance + (codepoint == ' ' && !is_indent ? stretch : 0);
        left = codepoint;
    }
    return true;
}

static bool next_line(const Text *text, TextLine *line) {
    return isinf(text->width)
               ? lines_next_unmeasured(text->bytes, text->length, line)
               : lines_next(text->font, text->bytes, text->length, text->width, line);
}

bool text_draw(const Text *text, const Affine *transform) {
    Painter painter = {.text = text, .tint = text->tint, .next_span = text->spans};
    if (!place(&painter.placement, transform)) {
        return true;
    }
    double baseline = text->font->metrics.ascent;
    for (TextLine line = {0}; next_line(text, &line); baseline += lines_spacing(text->font)) {
        if (!paint_line(&painter, &line, baseline)) {
            return false;
        }
    }
    return true;
}
