#include "gfx/text/text.h"

#include "gfx/text/lines.h"
#include "gfx/text/strike.h"

#include <string.h>

// Makes halves round the same way, whatever noise they carry.
static const double ROUNDING_BIAS = 1.0 / 512;

// Adding this to a smaller number leaves the nearest whole number in the low bits.
static const double ROUNDER = 0x1.8p52;

// The top left and top right corners of a quad, or a step for both, worked on at once.
typedef float Corners __attribute__((vector_size(2 * sizeof(Corner))));

// Draws the glyphs of one of a font's sources.
typedef struct Brush {
    Strike *strike;
    // Pixels of the strike for each of the font's.
    Point density;
    // The steps in the quads' coordinates for a pixel of the strike.
    Corners across, down;
} Brush;

// How the text lies on the screen.
typedef struct Placement {
    Affine transform;
    // Pixels of the screen for each of the font's.
    Point scale;
    // Its rows and columns are the screen's, and its origin is on a pixel's corner.
    bool is_on_grid;
} Placement;

// Where drawing has got to in a line.
typedef struct Cursor {
    const char *at;
    Point pen;
    // The character before.
    uint32_t left;
} Cursor;

static inline double length_of(double x, double y) {
    return y == 0 ? fabs(x) : sqrt(x * x + y * y);
}

// False if the text covers no pixels.
static bool place(Placement *placement, const Affine *transform) {
    const Affine *view = batch_to_pixels();
    Affine m = affine_multiply(view, transform);
    Point scale = {length_of(m.a, m.b), length_of(m.d, m.c)};
    bool is_on_grid = fabs(m.b) + fabs(m.c) < 1e-6 || fabs(m.a) + fabs(m.d) < 1e-6;
    *placement = (Placement){*transform, scale, is_on_grid};
    if (is_on_grid) {
        double x = round_to_whole(m.x + ROUNDING_BIAS) - m.x;
        double y = round_to_whole(m.y + ROUNDING_BIAS) - m.y;
        double inverse = 1 / affine_determinant(view);
        placement->transform.x += (view->d * x - view->c * y) * inverse;
        placement->transform.y += (view->a * y - view->b * x) * inverse;
    }
    return isnormal(scale.x * scale.y);
}

static inline Corners twice(double x, double y) {
    return (Corners){(float)x, (float)y, (float)x, (float)y};
}

static bool take_brush(Brush *brush, FontSource *source, const Placement *placement) {
    Point density = placement->scale;
    double least = density.x < density.y ? density.x : density.y;
    double most = density.x < density.y ? density.y : density.x;
    // Shrinking a glyph by more than half would skip some of its pixels.
    double scale = clamp(most, least, 2 * least);
    Strike *strike = strike_choose(source, scale);
    if (!strike) {
        return false;
    }
    // A window's rounded size makes its two scales differ a little.
    bool is_unstretched = placement->is_on_grid && most < 1.01 * least;
    if (!is_unstretched || !strike_fits(strike, source->size * scale)) {
        density = (Point){strike->size / source->size, strike->size / source->size};
    }
    const Affine *m = &placement->transform;
    *brush = (Brush){strike, density, twice(m->a / density.x, m->b / density.x),
                     twice(m->c / density.y, m->d / density.y)};
    return true;
}

// `origin` is on the baseline, and `x` pixels of the strike before the pen.
static inline void add_quad(const Brush *brush, const Glyph *glyph, Corners origin, float x,
                            Tint tint) {
    Quad *quad = batch_next(glyph->patch.texture);
    Corners sides = {glyph->left, glyph->left, glyph->right, glyph->right};
    Corners top = origin + brush->across * (sides + x) + brush->down * glyph->top;
    Corners bottom = top + brush->down * (glyph->texels.bottom - glyph->texels.top);
    memcpy(&quad->corners[0], &top, 2 * sizeof(Corner));
    memcpy(&quad->corners[2], &bottom, sizeof(Corner));
    quad->angle = 0;
    quad->texels = glyph->texels;
    quad->tint = tint;
    quad->kind = QUAD_TEXTURED;
}

// Draws up to `stop`, or to the first letter that is from another source than the first.
static bool paint_run(const Text *text, const Placement *placement, Cursor *cursor,
                      const char *stop, Tint tint) {
    Font *font = text->font;
    const char *end = text->bytes + text->length;
    const char *at = cursor->at;
    uint8_t source = letters_get(font, letters_next(&at, end))->source;
    source = source == LETTER_BLANK ? 0 : source;
    Brush brush;
    if (!take_brush(&brush, &font->sources[source], placement)) {
        return false;
    }
    float baseline = (float)round_to_whole(cursor->pen.y * brush.density.y + ROUNDING_BIAS);
    Corners origin = twice(placement->transform.x, placement->transform.y) + brush.down * baseline;
    uint32_t phases = brush.strike->phases;
    // Rounds to a multiple of one phase, whose number is then in the low bits.
    double rounder = ROUNDER / phases;
    double x = cursor->pen.x;
    uint32_t left = cursor->left;
    for (at = cursor->at; at < stop;) {
        const char *next = at;
        uint32_t codepoint = letters_next(&next, end);
        float kerning = letters_kerning(font, left, codepoint);
        const Letter *letter = letters_get(font, codepoint);
        if (letter->source == source) {
            double rounded = ((x + kerning) * brush.density.x + ROUNDING_BIAS) + rounder;
            uint64_t bits;
            memcpy(&bits, &rounded, sizeof bits);
            const Glyph *glyph = strike_glyph(brush.strike, letter, (uint32_t)bits & (phases - 1));
            if (UNLIKELY(!glyph)) {
                return false;
            }
            if (glyph->patch.texture) {
                add_quad(&brush, glyph, origin, (float)(rounded - rounder), tint);
            }
        } else if (letter->source != LETTER_BLANK) {
            break;
        }
        x += (double)kerning + letter->advance;
        left = codepoint;
        at = next;
    }
    *cursor = (Cursor){at, {x, cursor->pen.y}, left};
    return true;
}

static Tint multiply(Tint tint, const Color *color) {
    return tint_from(color->r * tint.r / 255, color->g * tint.g / 255, color->b * tint.b / 255,
                     color->a * tint.a / 255);
}

// Draws up to `stop`, and moves `span` along with the cursor.
static bool paint_until(const Text *text, const Placement *placement, Cursor *cursor,
                        const char *stop, const TextSpan **span) {
    while (cursor->at < stop) {
        const char *run_stop = stop;
        Tint tint = text->tint;
        if (*span) {
            while (text->bytes + (*span)->stop <= cursor->at) {
                ++*span;
            }
            run_stop = text->bytes + (*span)->stop < stop ? text->bytes + (*span)->stop : stop;
            tint = multiply(tint, &(*span)->color);
        }
        if (!paint_run(text, placement, cursor, run_stop, tint)) {
            return false;
        }
    }
    return true;
}

// Just after the next space, or NULL.
static const char *after_space(const char *at, const char *stop) {
    const char *space = memchr(at, ' ', (size_t)(stop - at));
    return space ? space + 1 : NULL;
}

// Just after the first character that is no gap.
static const char *after_indent(const char *at, const char *stop) {
    bool is_indent = true;
    while (is_indent && at < stop) {
        is_indent = lines_is_gap(letters_next(&at, stop));
    }
    return at;
}

static bool paint_line(const Text *text, const Placement *placement, const TextLine *line,
                       double baseline, const TextSpan **span) {
    Cursor cursor = {.at = text->bytes + line->start, .pen = {0, baseline}};
    const char *stop = text->bytes + line->stop;
    double spare = text->width - line->width;
    if (text->align == TEXT_ALIGN_CENTER || text->align == TEXT_ALIGN_RIGHT) {
        cursor.pen.x = text->align == TEXT_ALIGN_CENTER ? spare / 2 : spare;
    }
    bool is_justified = text->align == TEXT_ALIGN_JUSTIFY && line->gaps > 0;
    const char *word_stop = is_justified ? after_space(after_indent(cursor.at, stop), stop) : NULL;
    while (cursor.at < stop) {
        if (!paint_until(text, placement, &cursor, word_stop ? word_stop : stop, span)) {
            return false;
        }
        if (word_stop) {
            cursor.pen.x += spare / line->gaps;
            word_stop = after_space(word_stop, stop);
        }
    }
    return true;
}

static bool next_line(const Text *text, TextLine *line) {
    return isinf(text->width)
               ? lines_next_unmeasured(text->bytes, text->length, line)
               : lines_next(text->font, text->bytes, text->length, text->width, line);
}

bool text_draw(const Text *text, const Affine *transform) {
    Placement placement;
    if (!place(&placement, transform)) {
        return true;
    }
    const TextSpan *span = text->spans;
    double baseline = text->font->metrics.ascent;
    for (TextLine line = {0}; next_line(text, &line); baseline += lines_spacing(text->font)) {
        if (!paint_line(text, &placement, &line, baseline, &span)) {
            return false;
        }
    }
    return true;
}
