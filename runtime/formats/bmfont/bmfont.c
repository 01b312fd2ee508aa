#include "formats/bmfont/bmfont.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "formats/bmfont/records.h"
#include "formats/xml.h"

#include <math.h>
#include <string.h>

enum {
    ATTRIBUTE_LIMIT = 64
};

// Of the binary form.
enum {
    BLOCK_INFO = 1,
    BLOCK_COMMON,
    BLOCK_PAGES,
    BLOCK_CHARS,
    BLOCK_KERNINGS,
};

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
        if (!records_read_tag(font, tag, attributes, number)) {
            return false;
        }
    }
    return true;
}

static bool read_xml(BmFont *font, const char *bytes, size_t size) {
    XmlElement *root = xml_parse(bytes, size, NULL, NULL);
    bool is_read = root != NULL;
    for (XmlElement *group = root ? root->first_child : NULL; group; group = group->next_sibling) {
        is_read = is_read && records_read_tag(font, group->name, group->attributes, group->line);
        for (XmlElement *item = group->first_child; item; item = item->next_sibling) {
            is_read = is_read && records_read_tag(font, item->name, item->attributes, item->line);
        }
    }
    xml_free(root);
    return is_read;
}

static bool read_page_names(BmFont *font, Bytes names) {
    for (int id = 0; names.size > 0 && id < BMFONT_PAGE_LIMIT; id++) {
        const char *name = (const char *)names.start;
        if (!memchr(name, 0, names.size)) {
            return error_set("a page's name has no end");
        }
        if (!records_set_page(font, id, name)) {
            return false;
        }
        bytes_take(&names, strlen(name) + 1);
    }
    return true;
}

static bool read_block(BmFont *font, int type, RecordInput *block) {
    switch (type) {
    case BLOCK_INFO:
        return records_read(font, "info", block);
    case BLOCK_COMMON:
        return records_read(font, "common", block);
    case BLOCK_PAGES:
        return read_page_names(font, block->bytes);
    case BLOCK_CHARS:
    case BLOCK_KERNINGS:
        while (block->bytes.size > 0) {
            if (!records_read(font, type == BLOCK_CHARS ? "char" : "kerning", block)) {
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
    Bytes file = {.start = bytes + 4, .size = size - 4};
    while (file.size > 0) {
        int type = bytes_u8(&file);
        RecordInput block = {.bytes = bytes_take(&file, bytes_u32(&file))};
        if (file.ran_out) {
            return error_set("it is cut short");
        }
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
