// TexturePacker's two kinds of XML: its generic one, and Sparrow's, which Starling shares.
#include "formats/sheet/atlas.h"

#include "base/error.h"
#include "formats/budget.h"
#include "formats/sheet/atlas_page.h"
#include "formats/xml.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// What a kind calls the attributes of a frame.
typedef struct Dialect {
    const char *element;
    const char *name, *width, *height, *turned;
    const char *offset_x, *offset_y, *full_width, *full_height, *pivot_x, *pivot_y;
    // Sparrow gives the untrimmed frame's place from the trimmed one, and the pivot in pixels.
    bool is_sparrow;
} Dialect;

static const Dialect dialects[] = {
    {"sprite", "n", "w", "h", "r", "oX", "oY", "oW", "oH", "pX", "pY", false},
    {"SubTexture", "name", "width", "height", "rotated", "frameX", "frameY", "frameWidth",
     "frameHeight", "pivotX", "pivotY", true},
};

// Leaves `*value` as it is if the attribute is missing, which is an error while it is NaN.
static bool read_number(const XmlElement *element, const char *name, double *value) {
    const char *text = xml_attribute(element, name);
    char *end = NULL;
    *value = text ? strtod(text, &end) : *value;
    return (fabs(*value) <= SHEET_SIDE_LIMIT && (!text || (end != text && *end == '\0'))) ||
           error_set("'%s' must be a number from %d to %d", name, -SHEET_SIDE_LIMIT,
                     SHEET_SIDE_LIMIT);
}

static bool read_pixels(const XmlElement *element, const char *name, double usual, int *value) {
    bool is_read = read_number(element, name, &usual);
    *value = is_read ? (int)lround(usual) : 0;
    return is_read;
}

static bool read_pivot(const XmlElement *element, const char *name, double unit, double *pivot) {
    double value = *pivot * unit;
    bool is_read = read_number(element, name, &value);
    *pivot = unit > 0 ? value / unit : *pivot;
    return is_read;
}

static bool read_frame(SheetData *data, const XmlElement *element, const Dialect *dialect) {
    if (xml_child(element, "triangles")) {
        return error_set("polygon packing is not supported: pack rectangles");
    }
    const char *turned = xml_attribute(element, dialect->turned);
    SheetFrame frame = sheet_data_plain_frame(data, (PixelRect){0});
    frame.name = xml_attribute(element, dialect->name);
    frame.is_turned = turned && (strcmp(turned, "y") == 0 || strcmp(turned, "true") == 0);
    // Both kinds give the size that the frame has on the page.
    PixelRect *area = &frame.area;
    if (!read_pixels(element, "x", NAN, &area->x) || !read_pixels(element, "y", NAN, &area->y) ||
        !read_pixels(element, dialect->width, NAN,
                     frame.is_turned ? &area->height : &area->width) ||
        !read_pixels(element, dialect->height, NAN,
                     frame.is_turned ? &area->width : &area->height) ||
        !read_pixels(element, dialect->offset_x, 0, &frame.offset_x) ||
        !read_pixels(element, dialect->offset_y, 0, &frame.offset_y) ||
        !read_pixels(element, dialect->full_width, area->width, &frame.full_width) ||
        !read_pixels(element, dialect->full_height, area->height, &frame.full_height)) {
        return false;
    }
    bool is_sparrow = dialect->is_sparrow;
    frame.offset_x *= is_sparrow ? -1 : 1;
    frame.offset_y *= is_sparrow ? -1 : 1;
    return read_pivot(element, dialect->pivot_x, is_sparrow ? frame.full_width : 1, frame.pivot) &&
           read_pivot(element, dialect->pivot_y, is_sparrow ? frame.full_height : 1,
                      frame.pivot + 1) &&
           sheet_data_add_frame(data, frame, SHEET_USUAL_DURATION);
}

static bool read_root(SheetData *data, const XmlElement *root, const char *path) {
    if (strcmp(root->name, "TextureAtlas") != 0) {
        return error_set("its root is <%s>, not <TextureAtlas>", root->name);
    }
    if (!atlas_page_add(data, path, xml_attribute(root, "imagePath"))) {
        return false;
    }
    const Dialect *dialect = &dialects[xml_child(root, dialects[0].element) ? 0 : 1];
    for (const XmlElement *element = root->first_child; element; element = element->next_sibling) {
        if (strcmp(element->name, dialect->element) != 0) {
            return error_set("line %u: <%s> is not supported", element->line, element->name);
        }
        if (!read_frame(data, element, dialect)) {
            return error_set("line %u: %s", element->line, error_message());
        }
    }
    return true;
}

static bool count_frame(const XmlElement *element, void *context) {
    size_t *count = context;
    *count += element->parent && !element->parent->parent;
    return budget_check_count(*count, SHEET_FRAME_LIMIT, "frames");
}

bool atlas_read_xml(SheetData *data, const char *text, size_t size, const char *path) {
    XmlElement *root = xml_parse(text, size, count_frame, &(size_t){0});
    bool is_read = root && read_root(data, root, path);
    xml_free(root);
    return is_read;
}
