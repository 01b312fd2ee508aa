#include "formats/bmfont.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "formats/xml.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    ATTRIBUTE_LIMIT = 64,
    LAST_CODEPOINT = 0x10ffff,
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

// Where a record is read from: names and values in turn, ending with NULL; or else bytes.
typedef struct Input {
    const char *const *attributes;
    const uint8_t *at, *end;
} Input;

static const char *find_attribute(const Input *input, const char *name) {
    const char *const *pair = input->attributes;
    while (*pair && strcmp(*pair, name) != 0) {
        pair += 2;
    }
    return *pair ? pair[1] : NULL;
}

static bool take_number(Input *input, int bytes, double *number) {
    int count = abs(bytes);
    if (input->end - input->at < count) {
        return error_set("it is cut short");
    }
    *number = 0;
    double range = 1;
    for (int i = 0; i < count; i++) {
        *number += *input->at++ * range;
        range *= 256;
    }
    *number -= bytes < 0 && *number >= range / 2 ? range : 0;
    return true;
}

static bool read_field(Input *input, const Field *field, double *number) {
    if (!input->attributes) {
        return take_number(input, field->bytes, number);
    }
    const char *text = find_attribute(input, field->name);
    if (!text || !*text) {
        return field->is_optional || error_set("%s is missing", field->name);
    }
    char *end;
    *number = strtod(text, &end);
    return !*end || error_set("%s must be a number, not '%.40s'", field->name, text);
}

static bool read_fields(Input *input, const Field *fields, void *record) {
    for (const Field *field = fields; field->name; field++) {
        double *number = (double *)((char *)record + field->offset);
        if (!read_field(input, field, number)) {
            return false;
        }
        if (!(*number >= field->minimum && *number <= field->maximum)) {
            return error_set("%s must be from %d to %d, not %.10g", field->name, field->minimum,
                             field->maximum, *number);
        }
    }
    return true;
}

static bool set_page(BmFont *font, int id, const char *path) {
    memory_free(font->pages[id]);
    font->pages[id] = memory_copy_string(path);
    return font->pages[id] != NULL;
}

static bool read_common(BmFont *font, Input *input) {
    Common common = {0};
    bool is_read = read_fields(input, common_fields, &common);
    font->line_height = common.line_height;
    font->base = common.base;
    font->is_packed = is_read && common.packed != 0;
    return is_read;
}

static bool read_record(BmFont *font, const char *tag, Input *input) {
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

static bool read_page(BmFont *font, Input *input) {
    double id = 0;
    const char *path = find_attribute(input, "file");
    return read_fields(input, page_fields, &id) &&
           (path ? set_page(font, (int)id, path) : error_set("file is missing"));
}

static bool read_tag(BmFont *font, const char *tag, const char *const *attributes, uint32_t line) {
    Input input = {.attributes = attributes};
    bool is_page = strcmp(tag, "page") == 0;
    return (is_page ? read_page(font, &input) : read_record(font, tag, &input)) ||
           error_set("line %u: %s", line, error_message());
}

// Cuts off the word that runs to one of the stops, and moves past the stop.
static char *cut_word(char **at, const char *stops) {
    char *word = *at + strspn(*at, " \t");
    char *end = word + strcspn(word, stops);
    *at = *end ? end + 1 : end;
    *end = '\0';
    return word;
}

// Some tools write letter=""", so a quote only closes a value before a space or the end.
static char *cut_value(char **at) {
    char *value = *at;
    if (*value != '"') {
        return *value == ' ' || *value == '\t' ? "" : cut_word(at, " \t");
    }
    char *end = ++value;
    while (*end && !(*end == '"' && strchr(" \t", end[1]))) {
        end++;
    }
    *at = *end ? end + 1 : end;
    *end = '\0';
    return value;
}

static bool read_text(BmFont *font, char *text) {
    for (uint32_t number = 1; *text; number++) {
        char *line = text;
        char *end = text + strcspn(text, "\r\n");
        text = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        const char *tag = cut_word(&line, " \t");
        const char *attributes[2 * ATTRIBUTE_LIMIT + 1] = {0};
        for (int i = 0; i < 2 * ATTRIBUTE_LIMIT && *line; i += 2) {
            attributes[i] = cut_word(&line, "=");
            attributes[i + 1] = cut_value(&line);
        }
        if (!read_tag(font, tag, attributes, number)) {
            return false;
        }
    }
    return true;
}

static bool read_xml(BmFont *font, const char *bytes, size_t size) {
    XmlElement *root = xml_parse(bytes, size);
    bool is_read = root != NULL;
    for (XmlElement *group = root ? root->first_child : NULL; group; group = group->next_sibling) {
        is_read = is_read && read_tag(font, group->name, group->attributes, group->line);
        for (XmlElement *item = group->first_child; item; item = item->next_sibling) {
            is_read = is_read && read_tag(font, item->name, item->attributes, item->line);
        }
    }
    xml_free(root);
    return is_read;
}

static bool read_page_names(BmFont *font, Input *block) {
    for (int id = 0; block->at < block->end && id < BMFONT_PAGE_LIMIT; id++) {
        const uint8_t *end = memchr(block->at, 0, (size_t)(block->end - block->at));
        if (!end) {
            return error_set("a page's name has no end");
        }
        if (!set_page(font, id, (const char *)block->at)) {
            return false;
        }
        block->at = end + 1;
    }
    return true;
}

static bool read_block(BmFont *font, int type, Input *block) {
    switch (type) {
    case 1:
        return read_record(font, "info", block);
    case 2:
        return read_record(font, "common", block);
    case 3:
        return read_page_names(font, block);
    case 4:
    case 5:
        while (block->at < block->end) {
            if (!read_record(font, type == 4 ? "char" : "kerning", block)) {
                return false;
            }
        }
        return true;
    default:
        return error_set("it has a block of the unknown type %d", type);
    }
}

static bool read_binary(BmFont *font, const uint8_t *bytes, size_t size) {
    if (size < 4 || bytes[3] != 3) {
        return error_set("only version 3 of the binary form is supported");
    }
    Input input = {.at = bytes + 4, .end = bytes + size};
    while (input.at < input.end) {
        int type = *input.at++;
        double length = 0;
        if (!take_number(&input, 4, &length) || length > (double)(input.end - input.at)) {
            return error_set("it is cut short");
        }
        Input block = {.at = input.at, .end = input.at + (size_t)length};
        input.at = block.end;
        if (!read_block(font, type, &block)) {
            return false;
        }
    }
    return true;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *first_word(const char *text) {
    text += utf8_bom_size(text, strlen(text));
    return text + strspn(text, " \t\r\n");
}

bool bmfont_recognize(const char *bytes) {
    const char *word = first_word(bytes);
    return starts_with(bytes, "BMF") || utf8_has_utf16_bom(bytes, strlen(bytes)) || *word == '<' ||
           starts_with(word, "info") || starts_with(word, "common");
}

static bool read_any_form(BmFont *font, char *bytes, size_t size) {
    if (starts_with(bytes, "BMF")) {
        return read_binary(font, (const uint8_t *)bytes, size);
    }
    if (*first_word(bytes) == '<' ||
        (utf8_has_utf16_bom(bytes, size) && memchr(bytes, '<', size < 4 ? size : 4))) {
        return read_xml(font, bytes, size);
    }
    if (strlen(bytes) < size) {
        return error_set("it holds a zero byte; save it as UTF-8");
    }
    return read_text(font, bytes + utf8_bom_size(bytes, size));
}

bool bmfont_read(BmFont *font, char *bytes, size_t size) {
    if (!read_any_form(font, bytes, size)) {
        return false;
    }
    if (font->line_height == 0 || font->chars.count == 0) {
        return error_set("it has no %s", font->line_height == 0 ? "lineHeight" : "characters");
    }
    // The sign only says how the size was matched.
    font->size = fabs(font->size) >= 1 ? fabs(font->size) : font->line_height;
    for (uint32_t i = 0; i < font->chars.count; i++) {
        const BmChar *character = &font->chars.items[i];
        if (!font->pages[(int)character->page]) {
            return error_set("character %.0f is on page %.0f, which has no file", character->id,
                             character->page);
        }
    }
    return true;
}

void bmfont_free(BmFont *font) {
    for (int id = 0; id < BMFONT_PAGE_LIMIT; id++) {
        memory_free(font->pages[id]);
    }
    memory_free(font->chars.items);
    memory_free(font->kernings.items);
}
