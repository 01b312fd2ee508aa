#include "formats/xml.h"

#include "base/error.h"
#include "base/memory.h"
#include "formats/budget.h"

#include <expat.h>
#include <string.h>

enum {
    // Expat copies what it is given, so a large file goes to it in pieces. It scans an unfinished
    // tag again with each, so a tag may be no longer than one.
    PIECE_SIZE = 1 << 22,
    // An element's bytes in the tree, besides its text.
    ELEMENT_COST = 96,
};

typedef struct Builder {
    XML_Parser parser;
    XmlCheck check;
    void *context;
    XmlElement *root;
    XmlElement *open;
    // The open element's last child so far.
    XmlElement *last_child;
    int depth;
    // Expat may still call a handler after it is stopped.
    bool has_failed;
} Builder;

// Call it with the error recorded.
static void stop(Builder *builder) {
    builder->has_failed = true;
    XML_StopParser(builder->parser, XML_FALSE);
}

static const char *append_string(char **end, const char *text) {
    size_t size = strlen(text) + 1;
    const char *copy = memcpy(*end, text, size);
    *end += size;
    return copy;
}

// The element and its strings are one allocation.
static XmlElement *new_element(const char *name, const char **attributes) {
    size_t count = 0;
    size_t string_bytes = strlen(name) + 1;
    for (; attributes[count]; count++) {
        string_bytes += strlen(attributes[count]) + 1;
    }
    XmlElement *element = memory_new(sizeof *element + (count + 1) * sizeof(char *) + string_bytes);
    if (element) {
        char *end = (char *)&element->attributes[count + 1];
        element->name = append_string(&end, name);
        for (size_t i = 0; i < count; i++) {
            element->attributes[i] = append_string(&end, attributes[i]);
        }
    }
    return element;
}

static bool descend(Builder *builder) {
    return ++builder->depth <= XML_DEPTH_LIMIT ||
           error_set("elements are nested past the limit of %d levels", XML_DEPTH_LIMIT);
}

static void on_start(void *data, const char *name, const char **attributes) {
    Builder *builder = data;
    XmlElement *element = descend(builder) ? new_element(name, attributes) : NULL;
    if (!element) {
        stop(builder);
        return;
    }
    XmlElement *parent = builder->open;
    element->parent = parent;
    element->line = (uint32_t)XML_GetCurrentLineNumber(builder->parser);
    if (builder->last_child) {
        builder->last_child->next_sibling = element;
    } else if (parent) {
        parent->first_child = element;
        parent->text.count = 0;
    } else {
        builder->root = element;
    }
    builder->open = element;
    builder->last_child = NULL;
    if (builder->check && !builder->check(element, builder->context)) {
        stop(builder);
    }
}

static void on_end(void *data, const char *name) {
    (void)name;
    Builder *builder = data;
    if (!builder->has_failed) {
        builder->last_child = builder->open;
        builder->open = builder->open->parent;
        builder->depth--;
    }
}

static void on_text(void *data, const char *text, int length) {
    Builder *builder = data;
    XmlElement *element = builder->open;
    if (builder->has_failed || element->first_child) {
        return;
    }
    // New room is zeroed, which ends the string.
    if (!ARRAY_RESERVE(element->text, (size_t)element->text.count + (size_t)length + 1)) {
        stop(builder);
        return;
    }
    memcpy(element->text.items + element->text.count, text, (size_t)length);
    element->text.count += (uint32_t)length;
}

// Entities and default attributes would let a small file fill the memory.
static void on_doctype(void *data, const char *name, const char *system_id, const char *public_id,
                       int has_declarations) {
    (void)system_id;
    (void)public_id;
    if (has_declarations) {
        error_set("the DOCTYPE '%s' may not hold declarations", name);
        stop(data);
    }
}

static bool feed(Builder *builder, const char *bytes, size_t size) {
    XML_Parser parser = builder->parser;
    XML_Index fed = 0;
    for (; size > PIECE_SIZE; size -= PIECE_SIZE) {
        if (XML_Parse(parser, bytes + fed, PIECE_SIZE, XML_FALSE) != XML_STATUS_OK) {
            return false;
        }
        fed += PIECE_SIZE;
        if (fed - XML_GetCurrentByteIndex(parser) >= PIECE_SIZE) {
            builder->has_failed = true;
            return error_set("a tag is longer than the limit of %d MiB", PIECE_SIZE >> 20);
        }
    }
    return XML_Parse(parser, bytes + fed, (int)size, XML_TRUE) == XML_STATUS_OK;
}

static bool check_size(const char *bytes, size_t size) {
    size_t count = 0;
    for (size_t i = 0; i + 1 < size; i++) {
        count += (bytes[i] == '<') & (bytes[i + 1] != '/');
    }
    return budget_check_count(count, XML_ELEMENT_LIMIT, "elements") &&
           budget_check(count * ELEMENT_COST + 2 * size);
}

XmlElement *xml_parse(const char *bytes, size_t size, XmlCheck check, void *context) {
    if (!check_size(bytes, size)) {
        return NULL;
    }
    XML_Parser parser = XML_ParserCreate(NULL);
    if (!parser) {
        error_set("line 1: out of memory");
        return NULL;
    }
    Builder builder = {.parser = parser, .check = check, .context = context};
    XML_SetUserData(parser, &builder);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetStartDoctypeDeclHandler(parser, on_doctype);
    if (!feed(&builder, bytes, size)) {
        error_set("line %lu: %s", (unsigned long)XML_GetCurrentLineNumber(parser),
                  builder.has_failed ? error_message() : XML_ErrorString(XML_GetErrorCode(parser)));
        xml_free(builder.root);
        builder.root = NULL;
    }
    XML_ParserFree(parser);
    return builder.root;
}

void xml_free(XmlElement *root) {
    XmlElement *element = root;
    while (element) {
        XmlElement *next = element->first_child;
        if (next) {
            element->first_child = next->next_sibling;
        } else {
            next = element->parent;
            memory_free(element->text.items);
            memory_free(element);
        }
        element = next;
    }
}

const char *xml_attribute(const XmlElement *element, const char *name) {
    return xml_find_attribute(element->attributes, name);
}

const char *xml_find_attribute(const char *const *attributes, const char *name) {
    for (const char *const *pair = attributes; *pair; pair += 2) {
        if (strcmp(pair[0], name) == 0) {
            return pair[1];
        }
    }
    return NULL;
}

const char *xml_text(const XmlElement *element) {
    return element->text.count ? element->text.items : "";
}

static const XmlElement *first_named(const XmlElement *element, const char *name) {
    while (element && strcmp(element->name, name) != 0) {
        element = element->next_sibling;
    }
    return element;
}

const XmlElement *xml_child(const XmlElement *parent, const char *name) {
    return parent ? first_named(parent->first_child, name) : NULL;
}

const XmlElement *xml_next(const XmlElement *element) {
    return first_named(element->next_sibling, element->name);
}
