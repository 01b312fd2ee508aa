// Objects, in layers and as tiles' collision shapes.
#include "base/error.h"
#include "formats/map/members.h"
#include "formats/map/objects.h"
#include "formats/tiled/object.h"

enum {
    TEXT_SIZE_LIMIT = 1024
};

static const char *const DRAW_ORDERS[] = {"topdown", "index", NULL};

bool tiled_read_tile_shapes(TiledReader *reader, const json_t *group, const char *path,
                            const Affine *projection, bool is_one_way) {
    const json_t *list = NULL;
    bool is_read = json_get_array(group, "objects", &list);
    for (size_t i = 0; is_read && i < json_array_size(list); i++) {
        json_t *element = json_array_get(list, i);
        if (json_object_get(element, "template") || json_object_get(element, "gid")) {
            return error_set("templates and tiles as collision shapes are not supported");
        }
        TiledObject object;
        is_read = (tiled_object_read(reader, element, path, projection, &object) &&
                   tiled_object_add_outline(reader->file, &object,
                                            (MapOutline){.is_one_way = is_one_way})) ||
                  tiled_blame(element, "shape");
        tiled_object_free(&object);
    }
    return is_read;
}

// As x and y in turn, measured from the object's position before it is turned.
static json_t *describe_points(const TiledObject *object, const Affine *projection) {
    const json_t *list = json_object_get(object->members, tiled_shape_names[object->shape]);
    json_t *numbers = json_array();
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *stored = json_array_get(list, i);
        Point point =
            affine_apply(projection, json_number_of(stored, "x"), json_number_of(stored, "y"));
        json_array_append_new(numbers, json_real(point.x));
        json_array_append_new(numbers, json_real(point.y));
    }
    return numbers;
}

static json_t *describe(const TiledObject *object, const Affine *projection) {
    Point center = tiled_object_lists_points(object)
                       ? object->position
                       : affine_apply(&object->place, object->width / 2, object->height / 2);
    json_t *details = json_pack(
        "{sf ss ss ss sf sf sf sf sf sf sf sb sO}", "id", json_number_of(object->members, "id"),
        "name", json_text_of(object->members, "name"), "class", object->class_name, "shape",
        tiled_shape_names[object->shape], "x", object->position.x, "y", object->position.y,
        "center_x", center.x, "center_y", center.y, "width", object->width, "height",
        object->height, "rotation", object->rotation, "visible", object->is_visible, "properties",
        object->properties);
    if (tiled_object_lists_points(object)) {
        json_object_set_new(details, "points", describe_points(object, projection));
    } else if (object->shape == TILED_SHAPE_TEXT) {
        json_object_set(details, "text",
                        json_object_get(json_object_get(object->members, "text"), "text"));
    } else if (object->shape == TILED_SHAPE_TILE) {
        json_object_set_new(details, "tile", json_integer(object->tile & CELL_TILE));
        json_object_set_new(details, "flip_x", json_boolean(object->tile & CELL_FLIP_X));
        json_object_set_new(details, "flip_y", json_boolean(object->tile & CELL_FLIP_Y));
    }
    return details;
}

static bool read_text(MapFile *file, const TiledObject *object, MapStamp *stamp) {
    static const char *const ACROSS[] = {"left", "center", "right", "justify", NULL};
    static const char *const DOWN[] = {"top", "center", "bottom", NULL};
    const json_t *element = json_object_get(object->members, "text");
    const char *bytes = "";
    int size = 16;
    int across = 0;
    int down = 0;
    bool wraps = false;
    stamp->color = (Color){0, 0, 0, 1};
    bool is_read = json_get_string(element, "text", &bytes) &&
                   json_get_int(element, "pixelsize", 1, TEXT_SIZE_LIMIT, &size) &&
                   json_get_bool(element, "wrap", &wraps) &&
                   member_get_choice(element, "halign", ACROSS, &across) &&
                   member_get_choice(element, "valign", DOWN, &down) &&
                   member_get_color(element, "color", &stamp->color);
    stamp->text = (MapText){building_keep(file, bytes), (uint16_t)size, (uint8_t)across, wraps,
                            (float)down / 2};
    return is_read && stamp->text.bytes;
}

static bool add_to_layer(MapFile *file, MapLayer *layer, const TiledObject *object,
                         const Affine *projection, bool is_top_down) {
    MapOutline outline = {0};
    if (!objects_add(file, layer, describe(object, projection), &outline.is_spawned)) {
        return false;
    }
    if (object->shape == TILED_SHAPE_TILE || object->shape == TILED_SHAPE_TEXT) {
        MapStamp stamp = {
            .place = object->place,
            .width = object->width,
            .height = object->height,
            .tile = object->shape == TILED_SHAPE_TILE ? object->tile : 0,
            .color = MAP_WHITE,
            .depth = is_top_down ? object->position.y : 0,
            .is_spawned = outline.is_spawned,
        };
        if (object->shape == TILED_SHAPE_TEXT && !read_text(file, object, &stamp)) {
            return false;
        }
        stamp.color.a *= object->is_visible ? object->opacity : 0;
        outline.stamp = layer->stamps.count + 1;
        if (!building_add_stamp(file, layer, &stamp)) {
            return false;
        }
    }
    return tiled_object_add_outline(file, object, outline);
}

bool tiled_read_objects(TiledReader *reader, const json_t *element, MapLayer *layer) {
    MapFile *file = reader->file;
    Affine projection = grid_projection(&file->grid);
    const json_t *list = NULL;
    int order = 0;
    bool is_read = json_get_array(element, "objects", &list) &&
                   member_get_choice(element, "draworder", DRAW_ORDERS, &order);
    for (size_t i = 0; is_read && i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        TiledObject object;
        is_read = tiled_object_read(reader, item, reader->path, &projection, &object);
        uint32_t outline_count = file->outlines.count;
        is_read = (is_read && add_to_layer(file, layer, &object, &projection, order == 0) &&
                   (file->outlines.count == outline_count ||
                    ARRAY_PUSH(layer->outlines, outline_count))) ||
                  tiled_blame(item, "object");
        tiled_object_free(&object);
    }
    return is_read;
}
