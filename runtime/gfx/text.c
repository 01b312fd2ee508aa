#include "gfx/text.h"

#include "base/utf8.h"

// Draws as it goes, unless `transform` is NULL.
static bool lay_out(Font *font, const char *text, size_t length, const Affine *transform, Tint tint,
                    double *width) {
    Point at = {0, typeface_ascent(font)};
    *width = 0;
    for (const char *end = text + length; text < end;) {
        uint32_t codepoint = utf8_next(&text, end);
        if (codepoint == '\n') {
            at = (Point){0, at.y + typeface_line_height(font)};
        }
        if (codepoint == '\n' || codepoint == '\r') {
            continue;
        }
        const Glyph *glyph = typeface_glyph(font, codepoint == '\t' ? ' ' : codepoint);
        if (!glyph) {
            return false;
        }
        const Patch *patch = &glyph->patch;
        if (transform && patch->texture) {
            Quad *quad = batch_next(patch->texture);
            double left = at.x + glyph->left;
            double top = at.y + glyph->top;
            quad_place(quad, transform, (Box){left, top, left + patch->width, top + patch->height});
            quad->texels =
                (Texels){(float)patch->x, (float)patch->y, (float)(patch->x + patch->width),
                         (float)(patch->y + patch->height)};
            quad->tint = tint;
            quad->kind = QUAD_TEXTURED;
        }
        at.x += codepoint == '\t' ? 4 * glyph->advance : glyph->advance;
        *width = fmax(*width, at.x);
    }
    return true;
}

bool text_draw(Font *font, const char *text, size_t length, const Affine *transform, Tint tint) {
    double width;
    return lay_out(font, text, length, transform, tint, &width);
}

bool text_measure(Font *font, const char *text, size_t length, double *width) {
    return lay_out(font, text, length, NULL, (Tint){0}, width);
}
