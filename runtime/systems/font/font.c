#include "systems/font/font.h"

#include "base/error.h"
#include "gfx/text/lines.h"
#include "systems/font/fonts.h"

#include <string.h>

enum {
    LINE_HEIGHT_LIMIT = 1000
};

Font *font_load(const char *path, double size, FontFilter filter) {
    if (path && !*path) {
        error_set("the path is empty; nil means the built-in font");
        return NULL;
    }
    path = path ? path : "";
    Filter chosen = filter == FONT_FILTER_NEAREST ? FILTER_NEAREST : FILTER_LINEAR;
    return fonts_open(path, size,
                      filter == FONT_FILTER_DEFAULT ? fonts_default_filter(path) : chosen);
}

double font_get_size(Font *font) {
    return font->sources[0].size;
}

Filter font_get_filter(Font *font) {
    return font->sources[0].typeface->filter;
}

double font_get_height(Font *font) {
    return font->metrics.height;
}

double font_get_ascent(Font *font) {
    return font->metrics.ascent;
}

double font_get_descent(Font *font) {
    return font->metrics.descent;
}

double font_get_line_height(Font *font) {
    return font->line_height;
}

Status font_set_line_height(Font *font, double line_height) {
    return error_check_range("a line height", line_height, 0, LINE_HEIGHT_LIMIT) &&
           fonts_set_line_height(font, line_height);
}

double font_get_width(Font *font, const char *text, size_t text_length) {
    double width;
    double height;
    font_measure(font, text, text_length, INFINITY, &width, &height);
    return width;
}

void font_measure(Font *font, const char *text, size_t text_length, double limit, double *width,
                  double *height) {
    *width = 0;
    *height = font->metrics.height - lines_spacing(font);
    TextLine line = {0};
    while (lines_next(font, text, text_length, isnan(limit) ? INFINITY : limit, &line)) {
        *width = line.width > *width ? line.width : *width;
        *height += lines_spacing(font);
    }
}

static uint32_t first_character(const char *text) {
    return *text ? utf8_next(&text, text + strlen(text)) : 0;
}

double font_get_kerning(Font *font, const char *left, const char *right) {
    return letters_kerning(font, first_character(left), first_character(right));
}

bool font_has_glyphs(Font *font, const char *text, size_t text_length) {
    for (const char *end = text + text_length; text < end;) {
        if (!letters_include(font, utf8_next(&text, end))) {
            return false;
        }
    }
    return true;
}
