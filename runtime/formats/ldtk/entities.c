#include "base/error.h"
#include "formats/ldtk/reader.h"
#include "formats/map/members.h"
#include "formats/map/objects.h"

#include <string.h>

typedef enum Fit {
    FIT_INSIDE,
    FIT_COVER,
    FIT_CROPPED,
    FIT_UNCROPPED,
    FIT_STRETCH,
    FIT_REPEAT,
    FIT_NINE_SLICE,
} Fit;

static const char *const FITS[] = {"FitInside", "Cover",  "FullSizeCropped", "FullSizeUncropped",
                                   "Stretch",   "Repeat", "NineSlice",       NULL};

typedef struct Entity {
    MapFile *file;
    MapLayer *layer;
    Box box;
    double pivot[2];
    // What its stamps share.
    MapStamp stamp;
} Entity;

static json_t *single_value(const LdtkReader *reader, const char *type, json_t *value) {
    if (json_is_string(value) && strstr(type, "FilePath") && !strstr(type, "Enum")) {
        return building_path_value(reader->path, json_string_value(value));
    }
    json_t *entity = json_object_get(value, "entityIid");
    return json_incref(entity ? entity : value);
}

static json_t *field_value(const LdtkReader *reader, const json_t *field) {
    const char *type = json_text_of(field, "__type");
    json_t *value = json_object_get(field, "__value");
    if (!json_is_array(value)) {
        return value ? single_value(reader, type, value) : json_null();
    }
    json_t *list = json_array();
    for (size_t i = 0; i < json_array_size(value); i++) {
        json_array_append_new(list, single_value(reader, type, json_array_get(value, i)));
    }
    return list;
}

json_t *ldtk_read_fields(const LdtkReader *reader, const json_t *element) {
    const json_t *fields = json_object_get(element, "fieldInstances");
    json_t *values = json_object();
    for (size_t i = 0; i < json_array_size(fields); i++) {
        const json_t *field = json_array_get(fields, i);
        if (!building_put(values, json_text_of(field, "__identifier"),
                          field_value(reader, field))) {
            json_decref(values);
            return NULL;
        }
    }
    return values;
}

static bool stretch(const Entity *entity, Box source, Box target) {
    MapStamp stamp = entity->stamp;
    stamp.place = affine_move(target.left, target.top);
    stamp.width = target.right - target.left;
    stamp.height = target.bottom - target.top;
    const double region[] = {source.left, source.top, source.right - source.left,
                             source.bottom - source.top};
    memcpy(stamp.region, region, sizeof region);
    return building_add_stamp(entity->file, entity->layer, &stamp);
}

static bool repeat(const Entity *entity, Box source, Box target) {
    double width = source.right - source.left;
    double height = source.bottom - source.top;
    bool is_added = true;
    if (width <= 0 || height <= 0 || target.left >= target.right) {
        return true;
    }
    for (int row = 0; is_added && target.top + row * height < target.bottom; row++) {
        for (int column = 0; is_added && target.left + column * width < target.right; column++) {
            Point at = {target.left + column * width, target.top + row * height};
            Box part = {0, 0, fmin(width, target.right - at.x), fmin(height, target.bottom - at.y)};
            is_added = stretch(entity, box_move(part, source.left, source.top),
                               box_move(part, at.x, at.y));
        }
    }
    return is_added;
}

// One of nine. The borders go clockwise from the top.
static Box slice(Box box, const double borders[4], int index) {
    const double xs[] = {box.left, box.left + borders[3], box.right - borders[1], box.right};
    const double ys[] = {box.top, box.top + borders[0], box.bottom - borders[2], box.bottom};
    return (Box){xs[index % 3], ys[index / 3], xs[index % 3 + 1], ys[index / 3 + 1]};
}

// A box of that size, which shares the entity's pivot with `box`.
static Box about_pivot(const Entity *entity, Box box, double width, double height) {
    return box_move((Box){0, 0, width, height},
                    box.left + (box.right - box.left - width) * entity->pivot[0],
                    box.top + (box.bottom - box.top - height) * entity->pivot[1]);
}

static bool add_fitted(const Entity *entity, Box source, Fit fit) {
    Point size = {entity->box.right - entity->box.left, entity->box.bottom - entity->box.top};
    Point tile = {source.right - source.left, source.bottom - source.top};
    double scale = fit == FIT_INSIDE  ? fmin(size.x / tile.x, size.y / tile.y)
                   : fit == FIT_COVER ? fmax(size.x / tile.x, size.y / tile.y)
                                      : 1;
    if (fit == FIT_COVER || fit == FIT_CROPPED) {
        tile = (Point){fmin(tile.x, size.x / scale), fmin(tile.y, size.y / scale)};
    }
    return stretch(entity, about_pivot(entity, source, tile.x, tile.y),
                   about_pivot(entity, entity->box, tile.x * scale, tile.y * scale));
}

static bool add_stamps(const Entity *entity, const json_t *definition, Box source) {
    int fit = FIT_INSIDE;
    if (!member_get_choice(definition, "tileRenderMode", FITS, &fit)) {
        return false;
    }
    if (fit == FIT_NINE_SLICE) {
        double borders[4];
        bool is_added = ldtk_get_numbers(definition, "nineSliceBorders", 4, borders);
        for (int i = 0; is_added && i < 9; i++) {
            is_added = repeat(entity, slice(source, borders, i), slice(entity->box, borders, i));
        }
        return is_added;
    }
    if (fit == FIT_REPEAT || fit == FIT_STRETCH) {
        return (fit == FIT_REPEAT ? repeat : stretch)(entity, source, entity->box);
    }
    return add_fitted(entity, source, (Fit)fit);
}

static bool add_picture(LdtkReader *reader, Entity *entity, const json_t *element) {
    const json_t *tile = json_object_get(element, "__tile");
    if (!json_object_get(tile, "w")) {
        return true;
    }
    const json_t *definition = ldtk_definition(reader, "entities", element, "defUid");
    const json_t *sheet =
        definition ? ldtk_definition(reader, "tilesets", tile, "tilesetUid") : NULL;
    // The built-in icons only mark things in the editor.
    if (!*json_text_of(sheet, "relPath")) {
        return sheet != NULL;
    }
    const MapTileset *tileset = ldtk_use_tileset(reader, sheet);
    int x = 0;
    int y = 0;
    int width = 1;
    int height = 1;
    entity->stamp.image = tileset ? tileset->image : 0;
    return tileset && json_get_int(tile, "x", 0, CELL_PLACE_LIMIT, &x) &&
           json_get_int(tile, "y", 0, CELL_PLACE_LIMIT, &y) &&
           json_get_int(tile, "w", 1, CELL_PLACE_LIMIT, &width) &&
           json_get_int(tile, "h", 1, CELL_PLACE_LIMIT, &height) &&
           json_get_number(definition, "tileOpacity", &entity->stamp.color.a) &&
           add_stamps(entity, definition, (Box){x, y, x + width, y + height});
}

static bool read_entity(LdtkReader *reader, const json_t *element, MapLayer *layer) {
    MapFile *file = reader->file;
    Entity entity = {file, layer, .stamp.color = MAP_WHITE};
    double place[2];
    int width = layer->grid.width;
    int height = layer->grid.height;
    if (!ldtk_get_numbers(element, "px", 2, place) ||
        !ldtk_get_numbers(element, "__pivot", 2, entity.pivot) ||
        !json_get_int(element, "width", 1, MAP_DISTANCE_LIMIT, &width) ||
        !json_get_int(element, "height", 1, MAP_DISTANCE_LIMIT, &height)) {
        return false;
    }
    entity.box = about_pivot(&entity, (Box){place[0], place[1], place[0], place[1]}, width, height);
    json_t *details = json_pack(
        "{ss ss ss ss sf sf sf sf si si si sb so sO*}", "id", json_text_of(element, "iid"), "name",
        "", "class", json_text_of(element, "__identifier"), "shape", "rectangle", "x", place[0],
        "y", place[1], "center_x", entity.box.left + width / 2.0, "center_y",
        entity.box.top + height / 2.0, "width", width, "height", height, "rotation", 0, "visible",
        true, "properties", ldtk_read_fields(reader, element), "tags",
        json_object_get(element, "__tags"));
    uint32_t first_point = file->points.count;
    Affine corner = affine_move(entity.box.left, entity.box.top);
    return objects_add(file, layer, details, &entity.stamp.is_spawned) &&
           ARRAY_PUSH(layer->outlines, file->outlines.count) &&
           building_add_box_points(file, width, height) &&
           building_add_outline(file, first_point, &corner,
                                (MapOutline){.is_spawned = entity.stamp.is_spawned}) &&
           add_picture(reader, &entity, element);
}

bool ldtk_read_entities(LdtkReader *reader, const json_t *instance, MapLayer *layer) {
    const json_t *list = NULL;
    if (!json_get_array(instance, "entityInstances", &list)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *element = json_array_get(list, i);
        if (!read_entity(reader, element, layer)) {
            return error_set("entity '%s': %s", json_text_of(element, "__identifier"),
                             error_message());
        }
    }
    return true;
}
