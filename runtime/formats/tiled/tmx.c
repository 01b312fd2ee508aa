#include "formats/tiled/tmx.h"

#include "base/error.h"
#include "formats/budget.h"
#include "formats/map/map_file.h"
#include "formats/xml.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char NUMBERS[] =
    " x y width height tilewidth tileheight hexsidelength parallaxoriginx parallaxoriginy firstgid"
    " spacing margin tilecount columns id gid tileid duration opacity offsetx offsety parallaxx"
    " parallaxy rotation pixelsize ";
static const char BOOLEANS[] =
    " infinite visible repeatx repeaty wrap bold italic underline strikeout kerning ";
static const char LAYERS[] = " layer objectgroup imagelayer group ";
// Elements that say an object's shape by being there.
static const char MARKS[] = " ellipse point capsule ";
// Elements that become a member of the same name.
static const char SINGLES[] = " tileoffset grid text ";

static bool is_among(const char *words, const char *word) {
    size_t length = strlen(word);
    for (const char *at = length ? strstr(words, word) : NULL; at; at = strstr(at + 1, word)) {
        if (at > words && at[-1] == ' ' && at[length] == ' ') {
            return true;
        }
    }
    return false;
}

static bool is_named(const XmlElement *element, const char *name) {
    return element && strcmp(element->name, name) == 0;
}

// Takes over the value. NULL is a failure that has been recorded.
static bool put(json_t *object, const char *key, json_t *value) {
    return value && (json_object_set_new(object, key, value) == 0 || error_set("out of memory"));
}

static bool append(json_t *object, const char *key, json_t *value) {
    if (!json_is_array(json_object_get(object, key))) {
        json_object_set_new(object, key, json_array());
    }
    return value && (json_array_append_new(json_object_get(object, key), value) == 0 ||
                     error_set("out of memory"));
}

static json_t *to_number(const XmlElement *element, const char *name, const char *text) {
    char *end;
    double number = strtod(text, &end);
    if (end == text || end[strspn(end, " ")] || !isfinite(number)) {
        error_set("line %u: '%s' must be a number, not '%.60s'", element->line, name, text);
        return NULL;
    }
    return json_real(number);
}

static json_t *to_boolean(const XmlElement *element, const char *name, const char *text) {
    if (!is_among(" 0 1 false true ", text)) {
        error_set("line %u: '%s' must be 0 or 1, not '%.60s'", element->line, name, text);
        return NULL;
    }
    return json_boolean(is_among(" 1 true ", text));
}

static json_t *to_value(const XmlElement *element, const char *name, const char *text) {
    if (is_among(NUMBERS, name)) {
        return to_number(element, name, text);
    }
    return is_among(BOOLEANS, name) ? to_boolean(element, name, text) : json_string(text);
}

static bool copy_attribute(json_t *object, const char *key, const XmlElement *element,
                           const char *name) {
    const char *text = xml_attribute(element, name);
    return !text || put(object, key, to_value(element, name, text));
}

static bool add_image(json_t *object, const XmlElement *image) {
    if (xml_child(image, "data")) {
        return error_set("line %u: images embedded in the file are not supported", image->line);
    }
    return copy_attribute(object, "image", image, "source") &&
           copy_attribute(object, "transparentcolor", image, "trans") &&
           copy_attribute(object, "imagewidth", image, "width") &&
           copy_attribute(object, "imageheight", image, "height");
}

static bool add_points(json_t *object, const XmlElement *element) {
    const char *text = xml_attribute(element, "points");
    bool is_read = put(object, element->name, json_array());
    while (is_read && text && text[strspn(text, " ")]) {
        char *comma;
        char *end = NULL;
        double x = strtod(text, &comma);
        double y = comma > text && *comma == ',' ? strtod(comma + 1, &end) : NAN;
        if (!isfinite(x) || !isfinite(y) || end == comma + 1) {
            return error_set("line %u: the points are damaged at '%.20s'", element->line, text);
        }
        is_read = append(object, element->name, json_pack("{sf sf}", "x", x, "y", y));
        text = end;
    }
    return is_read;
}

// For a layer's <data>, or one of its chunks.
static bool add_tiles(json_t *object, const XmlElement *element, bool is_encoded) {
    if (is_encoded) {
        return put(object, "data", json_stringn_nocheck(xml_text(element), element->text.count));
    }
    bool is_read = put(object, "data", json_array());
    for (const XmlElement *tile = xml_child(element, "tile"); is_read && tile;
         tile = xml_next(tile)) {
        const char *gid = xml_attribute(tile, "gid");
        is_read = append(object, "data", to_number(tile, "gid", gid ? gid : "0"));
    }
    return is_read;
}

// NOLINTBEGIN(misc-no-recursion): the tree's depth is limited
static json_t *convert(const XmlElement *element);

static bool add_data(json_t *layer, const XmlElement *data) {
    bool is_read = copy_attribute(layer, "encoding", data, "encoding") &&
                   copy_attribute(layer, "compression", data, "compression");
    if (!xml_child(data, "chunk")) {
        return is_read && add_tiles(layer, data, xml_attribute(data, "encoding"));
    }
    for (const XmlElement *chunk = xml_child(data, "chunk"); is_read && chunk;
         chunk = xml_next(chunk)) {
        is_read = append(layer, "chunks", convert(chunk));
    }
    return is_read;
}

// For a <property>, or an <item> of a list. A class's members stay a list of properties.
static bool add_property_value(json_t *property, const XmlElement *element) {
    const char *type = xml_attribute(element, "type");
    const char *name = xml_attribute(element, "name");
    const char *text = xml_attribute(element, "value");
    type = type ? type : "string";
    name = name ? name : "value";
    text = text ? text : xml_text(element);
    if (is_among(" class list ", type)) {
        json_t *members = json_object_get(property, "properties");
        return put(property, "value", members ? json_incref(members) : json_array());
    }
    if (is_among(" int float object ", type)) {
        return put(property, "value", to_number(element, name, *text ? text : "0"));
    }
    bool is_boolean = strcmp(type, "bool") == 0;
    return put(property, "value", is_boolean ? to_boolean(element, name, text) : json_string(text));
}

static bool append_each(json_t *object, const char *key, const XmlElement *first) {
    bool is_read = true;
    for (const XmlElement *item = first; is_read && item; item = xml_next(item)) {
        is_read = append(object, key, convert(item));
    }
    return is_read;
}

static bool add_child(json_t *object, const XmlElement *child) {
    const XmlElement *parent = child->parent;
    const char *name = child->name;
    if (is_among(SINGLES, name) || is_named(parent, "template") ||
        (is_named(parent, "tile") && is_named(child, "objectgroup"))) {
        return put(object, name, convert(child));
    }
    if (is_among(LAYERS, name)) {
        return append(object, "layers", convert(child));
    }
    if (is_among(" tileset tile object ", name) && !is_named(parent, "chunk")) {
        char plural[16];
        snprintf(plural, sizeof plural, "%ss", name);
        return append(object, plural, convert(child));
    }
    if (is_named(child, "item")) {
        return append(object, "properties", convert(child));
    }
    if (is_named(child, "properties")) {
        return append_each(object, name, xml_child(child, "property"));
    }
    if (is_named(child, "animation")) {
        return append_each(object, name, xml_child(child, "frame"));
    }
    if (is_among(" polygon polyline ", name)) {
        return add_points(object, child);
    }
    if (is_among(MARKS, name)) {
        return put(object, name, json_true());
    }
    if (is_named(child, "image")) {
        return add_image(object, child);
    }
    return !is_named(child, "data") || add_data(object, child);
}

static bool add_content(json_t *object, const XmlElement *element) {
    if (is_named(element, "property") || is_named(element, "item")) {
        return add_property_value(object, element);
    }
    if (is_named(element, "chunk") && element->parent) {
        return add_tiles(object, element, xml_attribute(element->parent, "encoding"));
    }
    if (is_named(element, "text")) {
        return put(object, "text", json_string(xml_text(element)));
    }
    if (is_among(LAYERS, element->name) || !element->parent) {
        const char *type = is_named(element, "layer") ? "tilelayer" : element->name;
        return put(object, "type", json_string(type));
    }
    return true;
}

static json_t *convert(const XmlElement *element) {
    json_t *object = json_object();
    bool is_read = put(object, "line", json_integer(element->line));
    for (const char *const *pair = element->attributes; is_read && *pair; pair += 2) {
        is_read = put(object, pair[0], to_value(element, pair[0], pair[1]));
    }
    for (const XmlElement *child = element->first_child; is_read && child;
         child = child->next_sibling) {
        is_read = add_child(object, child);
    }
    if (!is_read || !add_content(object, element)) {
        json_decref(object);
        return NULL;
    }
    return object;
}

// The bytes that `convert` would take.
static size_t budget_of(const XmlElement *element) {
    const size_t member = BUDGET_KEY + BUDGET_VALUE;
    if (is_named(element, "tile") &&
        (is_named(element->parent, "data") || is_named(element->parent, "chunk"))) {
        return BUDGET_VALUE;
    }
    size_t bytes = BUDGET_OBJECT + 2 * member + element->text.count;
    for (const char *const *pair = element->attributes; *pair; pair += 2) {
        bytes += member + strlen(pair[1]);
    }
    for (const char *text = xml_attribute(element, "points"); text && *text; text++) {
        bytes += *text == ',' ? BUDGET_OBJECT + 2 * member : 0;
    }
    for (const XmlElement *child = element->first_child; child; child = child->next_sibling) {
        bytes += budget_of(child);
    }
    return bytes;
}
// NOLINTEND(misc-no-recursion)

typedef struct Counts {
    size_t layers, tilesets;
} Counts;

static bool count_element(const XmlElement *element, void *context) {
    Counts *counts = context;
    counts->layers += is_among(LAYERS, element->name) && !is_named(element->parent, "tile");
    counts->tilesets += is_named(element, "tileset");
    return budget_check_count(counts->layers, MAP_LAYER_LIMIT, "layers") &&
           budget_check_count(counts->tilesets, MAP_TILESET_LIMIT, "tilesets");
}

json_t *tmx_parse_either(const char *bytes, size_t size) {
    if (bytes[strspn(bytes, "\xef\xbb\xbf \t\r\n")] == '{') {
        bool fits = budget_check_member(bytes, "layers", MAP_LAYER_LIMIT, "layers") &&
                    budget_check_member(bytes, "tilesets", MAP_TILESET_LIMIT, "tilesets");
        return fits ? json_parse(bytes, size) : NULL;
    }
    XmlElement *root = xml_parse(bytes, size, count_element, &(Counts){0});
    json_t *document = root && budget_check(budget_of(root)) ? convert(root) : NULL;
    xml_free(root);
    return document;
}
