#include "systems/font.h"

#include "base/error.h"
#include "gfx/text.h"

enum {
    FONT_SIZE_LIMIT = 1024
};

Font *font_load(const char *path, int size) {
    if (size < 1 || size > FONT_SIZE_LIMIT) {
        error_set("a font's size must be from 1 to %d, not %d", FONT_SIZE_LIMIT, size);
        return NULL;
    }
    return typeface_open(path, size);
}

double font_get_height(Font *font) {
    return typeface_line_height(font);
}

Status font_measure(Font *font, const char *text, size_t text_length, double *width) {
    return text_measure(font, text, text_length, width);
}
