// Reads XML into a tree of elements. All strings are UTF-8, and last as long as the tree.
#pragma once

#include "base/array.h"

enum {
    XML_DEPTH_LIMIT = 256,
    XML_ELEMENT_LIMIT = 1 << 22,
};

typedef struct XmlElement XmlElement;

struct XmlElement {
    const char *name;
    XmlElement *parent;
    XmlElement *first_child;
    XmlElement *next_sibling;
    // Read it with xml_text. An element with children has none.
    ARRAY(char) text;
    // Where its start tag begins, from 1.
    uint32_t line;
    // Names and values in turn, ending with NULL.
    const char *attributes[];
};

// Sees each element as it starts, with its parent and attributes. Failing ends the parsing.
typedef bool (*XmlCheck)(const XmlElement *element, void *context);

// The root element, for xml_free. NULL with an error, which starts "line N: " for bad syntax.
// `check` may be NULL.
XmlElement *xml_parse(const char *bytes, size_t size, XmlCheck check, void *context);

// Takes a root, or NULL.
void xml_free(XmlElement *root);

// NULL if the element has no such attribute.
const char *xml_attribute(const XmlElement *element, const char *name);

// The same from a list like an element's `attributes`.
const char *xml_find_attribute(const char *const *attributes, const char *name);

// The text between the element's tags, of `element->text.count` bytes and a zero.
const char *xml_text(const XmlElement *element);

// The first child of that name, or NULL. `parent` may be NULL.
const XmlElement *xml_child(const XmlElement *parent, const char *name);

// The next sibling of the same name, or NULL.
const XmlElement *xml_next(const XmlElement *element);
