#include "formats/bmfont/records.h"

#include "base/error.h"
#include "base/memory.h"
#include "formats/xml.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LAST_CODEPOINT = 0x10ffff
};

// A number of a record, as both a named attribute and a field of the binary form.
typedef struct Field {
    const char *name;
    size_t offset;
    // In the binary form. Negative for a signed number.
    int bytes;
    int minimum, maximum;
    bool is_optional;
} Field;

typedef struct Common {
    double line_height, base, width, height, page_count, packed;
} Common;

static const Field info_fields[] = {{"size", 0, -2, INT16_MIN, INT16_MAX, true}, {0}};

static const Field page_fields[] = {{"id", 0, 1, 0, BMFONT_PAGE_LIMIT - 1, false}, {0}};

static const Field common_fields[] = {
    {"lineHeight", offsetof(Common, line_height), 2, 1, INT16_MAX, false},
    {"base", offsetof(Common, base), -2, INT16_MIN, INT16_MAX, true},
    {"scaleW", offsetof(Common, width), 2, 0, UINT16_MAX, true},
    {"scaleH", offsetof(Common, height), 2, 0, UINT16_MAX, true},
    {"pages", offsetof(Common, page_count), 2, 0, BMFONT_PAGE_LIMIT, true},
    {"packed", offsetof(Common, packed), 1, 0, UINT8_MAX, true},
    {0},
};

static const Field char_fields[] = {
    {"id", offsetof(BmChar, id), -4, -1, LAST_CODEPOINT, false},
    {"x", offsetof(BmChar, x), 2, 0, UINT16_MAX, false},
    {"y", offsetof(BmChar, y), 2, 0, UINT16_MAX, false},
    {"width", offsetof(BmChar, width), 2, 0, UINT16_MAX, false},
    {"height", offsetof(BmChar, height), 2, 0, UINT16_MAX, false},
    {"xoffset", offsetof(BmChar, x_offset), -2, INT16_MIN, INT16_MAX, true},
    {"yoffset", offsetof(BmChar, y_offset), -2, INT16_MIN, INT16_MAX, true},
    {"xadvance", offsetof(BmChar, advance), -2, INT16_MIN, INT16_MAX, false},
    {"page", offsetof(BmChar, page), 1, 0, BMFONT_PAGE_LIMIT - 1, true},
    {"chnl", offsetof(BmChar, channels), 1, 0, UINT8_MAX, true},
    {0},
};

static const Field kerning_fields[] = {
    {"first", offsetof(BmKerning, first), -4, -1, LAST_CODEPOINT, false},
    {"second", offsetof(BmKerning, second), -4, -1, LAST_CODEPOINT, false},
    {"amount", offsetof(BmKerning, amount), -2, INT16_MIN, INT16_MAX, false},
    {0},
};

static bool take_number(Bytes *bytes, const Field *field, double *number) {
    int size = abs(field->bytes);
    double range = ldexp(1, 8 * size);
    *number = bytes_number(bytes, (size_t)size);
    *number -= field->bytes < 0 && *number >= range / 2 ? range : 0;
    return !bytes->ran_out || error_set("it is cut short");
}

static bool read_field(RecordInput *input, const Field *field, double *number) {
    if (!input->attributes) {
        return take_number(&input->bytes, field, number);
    }
    const char *text = xml_find_attribute(input->attributes, field->name);
    if (!text || !*text) {
        return field->is_optional || error_set("%s is missing", field->name);
    }
    char *end;
    *number = strtod(text, &end);
    return !*end || error_set("%s must be a number, not '%.40s'", field->name, text);
}

static bool read_fields(RecordInput *input, const Field *fields, void *record) {
    for (const Field *field = fields; field->name; field++) {
        double *number = (double *)((char *)record + field->offset);
        if (!read_field(input, field, number) ||
            !error_check_range(field->name, *number, field->minimum, field->maximum)) {
            return false;
        }
    }
    return true;
}

bool records_set_page(BmFont *font, int id, const char *path) {
    memory_free(font->pages[id]);
    font->pages[id] = memory_copy_string(path);
    return font->pages[id] != NULL;
}

static bool read_common(BmFont *font, RecordInput *input) {
    Common common = {0};
    bool is_read = read_fields(input, common_fields, &common);
    font->line_height = common.line_height;
    font->base = common.base;
    font->is_packed = is_read && common.packed != 0;
    return is_read;
}

bool records_read(BmFont *font, const char *tag, RecordInput *input) {
    if (strcmp(tag, "char") == 0) {
        BmChar character = {0};
        return read_fields(input, char_fields, &character) && ARRAY_PUSH(font->chars, character);
    }
    if (strcmp(tag, "kerning") == 0) {
        BmKerning kerning = {0};
        return read_fields(input, kerning_fields, &kerning) && ARRAY_PUSH(font->kernings, kerning);
    }
    if (strcmp(tag, "info") == 0) {
        return read_fields(input, info_fields, &font->size);
    }
    return strcmp(tag, "common") != 0 || read_common(font, input);
}

static bool read_page(BmFont *font, RecordInput *input) {
    double id = 0;
    const char *path = xml_find_attribute(input->attributes, "file");
    return read_fields(input, page_fields, &id) &&
           (path ? records_set_page(font, (int)id, path) : error_set("file is missing"));
}

bool records_read_tag(BmFont *font, const char *tag, const char *const *attributes, uint32_t line) {
    RecordInput input = {.attributes = attributes};
    bool is_page = strcmp(tag, "page") == 0;
    return (is_page ? read_page(font, &input) : records_read(font, tag, &input)) ||
           error_set("line %u: %s", line, error_message());
}
