// Objects, in layers and as tiles' collision shapes.
#include "base/error.h"
#include "formats/tiled/reader.h"

enum {
    ELLIPSE_POINTS = 16,
    TEXT_SIZE_LIMIT = 1024,
};

typedef enum Shape {
    SHAPE_POINT,
    SHAPE_ELLIPSE,
    SHAPE_CAPSULE,
    SHAPE_POLYGON,
    SHAPE_POLYLINE,
    SHAPE_TEXT,
    SHAPE_RECTANGLE,
    SHAPE_TILE,
} Shape;

// Those before the rectangle are also the members that give an object the shape.
static const char *const SHAPES[] = {"point",    "ellipse", "capsule",   "polygon",
                                     "polyline", "text",    "rectangle", "tile"};

static const char *const DRAW_ORDERS[] = {"topdown", "index", NULL};

typedef struct Object {
    // The object's members, over its template's.
    json_t *members;
    json_t *properties;
    const char *class_name;
    Shape shape;
    uint32_t tile;
    Point position;
    double width, height, rotation, opacity;
    bool is_visible;
    // From its own space, in which its box starts at 0, 0.
    Affine place;
} Object;

// NULL with an error. The reader keeps it.
static const json_t *open_template(TiledReader *reader, const char *path) {
    if (!json_object_get(reader->templates, path)) {
        json_t *document = tiled_open(path, "template");
        if (!document || !building_put(reader->templates, path, document)) {
            return NULL;
        }
    }
    return json_object_get(reader->templates, path);
}

static bool get_tile(const json_t *element, uint32_t *tile) {
    double number = *tile;
    if (!json_get_number(element, "gid", &number) || number < 0 || number > UINT32_MAX) {
        return error_set("'gid' must be a tile's number");
    }
    *tile = (uint32_t)number;
    return true;
}

// A template numbers its tile by a tileset of its own.
static bool renumber_tile(TiledReader *reader, const json_t *document, const char *path,
                          uint32_t *tile) {
    const json_t *tileset = json_object_get(document, "tileset");
    const char *source = "";
    int own_first = 1;
    uint32_t first = 1;
    char tileset_path[PATH_SIZE];
    bool is_found = json_require(tileset, "source") &&
                    json_get_string(tileset, "source", &source) &&
                    json_get_int(tileset, "firstgid", 1, (int)(*tile & CELL_TILE), &own_first) &&
                    building_resolve(path, source, tileset_path) &&
                    tiled_find_tileset(reader, tileset_path, &first);
    *tile += first - (uint32_t)own_first;
    return is_found;
}

static bool apply_template(TiledReader *reader, const char *path, Object *object) {
    const json_t *document = open_template(reader, path);
    json_t *base = json_object_get(document, "object");
    bool is_read = document && json_require(document, "object") &&
                   tiled_read_properties(base, path, object->properties) &&
                   get_tile(base, &object->tile) &&
                   (!object->tile || renumber_tile(reader, document, path, &object->tile));
    json_object_update_missing(object->members, base);
    return is_read || error_set("template '%s': %s", path, error_message());
}

// A tile object takes the class, properties and size that it lacks from its tile.
static bool inherit_from_tile(MapFile *file, Object *object) {
    const MapTileset *tileset = map_file_tileset_of(file, object->tile & CELL_TILE);
    if (!tileset) {
        return error_set("no tileset has the tile %u", object->tile & CELL_TILE);
    }
    const json_t *details = building_tile_details(file, object->tile & CELL_TILE);
    double width = tileset->tile_width;
    double height = tileset->tile_height;
    json_object_update_missing(object->properties, json_object_get(details, "properties"));
    bool is_read = details && json_get_number(details, "width", &width) &&
                   json_get_number(details, "height", &height) &&
                   (*object->class_name || json_get_string(details, "class", &object->class_name));
    object->width = object->width ? object->width : width;
    object->height = object->height ? object->height : height;
    object->shape = SHAPE_TILE;
    Affine turn = affine_from(object->position.x, object->position.y, object->rotation, 1, 1);
    object->place = affine_multiply(&turn, &(Affine){.a = 1,
                                                     .d = 1,
                                                     .x = -tileset->anchor.x * object->width,
                                                     .y = -tileset->anchor.y * object->height});
    return is_read;
}

static Shape shape_of(const json_t *members) {
    for (Shape shape = 0; shape < SHAPE_RECTANGLE; shape++) {
        const json_t *mark = json_object_get(members, SHAPES[shape]);
        if (json_is_true(mark) || json_is_array(mark) || json_is_object(mark)) {
            return shape;
        }
    }
    return SHAPE_RECTANGLE;
}

static bool read_placing(Object *object, const Affine *projection) {
    const json_t *members = object->members;
    Point stored = {0, 0};
    double degrees = 0;
    bool is_read = building_get_distance(members, "x", &stored.x) &&
                   building_get_distance(members, "y", &stored.y) &&
                   building_get_distance(members, "width", &object->width) &&
                   building_get_distance(members, "height", &object->height) &&
                   building_get_distance(members, "rotation", &degrees);
    object->position = affine_apply(projection, stored.x, stored.y);
    object->rotation = degrees / 360 * TAU;
    object->shape = shape_of(members);
    // Shapes are projected, then turned. Text is only turned.
    Affine slant = {projection->a, projection->b, projection->c, projection->d, 0, 0};
    Affine turn = affine_from(object->position.x, object->position.y, object->rotation, 1, 1);
    object->place = object->shape == SHAPE_TEXT ? turn : affine_multiply(&turn, &slant);
    return is_read;
}

// Call free_object afterwards, even if it fails.
static bool read_object(TiledReader *reader, json_t *element, const char *path,
                        const Affine *projection, Object *object) {
    *object = (Object){json_copy(element), json_object(), .opacity = 1, .is_visible = true};
    const char *template_name = NULL;
    char template_path[PATH_SIZE];
    if (!json_is_object(element)) {
        return error_set("it is not an object");
    }
    bool is_read = json_get_string(element, "template", &template_name) &&
                   (!template_name || (building_resolve(path, template_name, template_path) &&
                                       apply_template(reader, template_path, object))) &&
                   tiled_read_properties(element, path, object->properties) &&
                   get_tile(element, &object->tile) && read_placing(object, projection) &&
                   json_get_bool(object->members, "visible", &object->is_visible) &&
                   json_get_number(object->members, "opacity", &object->opacity);
    object->class_name = tiled_class_of(*tiled_class_of(element) ? element : object->members);
    return is_read && (!(object->tile & CELL_TILE) || inherit_from_tile(reader->file, object));
}

static void free_object(Object *object) {
    json_decref(object->members);
    json_decref(object->properties);
}

static bool add_listed_points(MapFile *file, const Object *object) {
    const json_t *list = json_object_get(object->members, SHAPES[object->shape]);
    bool is_read = true;
    for (size_t i = 0; is_read && i < json_array_size(list); i++) {
        Point point = {0, 0};
        is_read = building_get_distance(json_array_get(list, i), "x", &point.x) &&
                  building_get_distance(json_array_get(list, i), "y", &point.y) &&
                  ARRAY_PUSH(file->points, point);
    }
    return is_read;
}

// A capsule is a circle whose quarters are moved apart.
static bool add_round_points(MapFile *file, const Object *object) {
    Point half = {object->width / 2, object->height / 2};
    double least = fmin(half.x, half.y);
    Point radius = object->shape == SHAPE_CAPSULE ? (Point){least, least} : half;
    double start = object->shape == SHAPE_CAPSULE ? 0.5 : 0;
    bool is_added = true;
    for (int i = 0; is_added && i < ELLIPSE_POINTS; i++) {
        double angle = (i + start) * TAU / ELLIPSE_POINTS;
        Point point = {half.x + cos(angle) * radius.x + copysign(half.x - radius.x, cos(angle)),
                       half.y + sin(angle) * radius.y + copysign(half.y - radius.y, sin(angle))};
        is_added = ARRAY_PUSH(file->points, point);
    }
    return is_added;
}

static bool has_listed_points(const Object *object) {
    return object->shape == SHAPE_POLYGON || object->shape == SHAPE_POLYLINE;
}

static bool add_outline(MapFile *file, const Object *object, MapOutline outline) {
    bool has_area = object->width != 0 && object->height != 0 && object->shape != SHAPE_POINT &&
                    object->shape != SHAPE_TEXT;
    if (!has_area && !has_listed_points(object)) {
        return true;
    }
    uint32_t first = file->points.count;
    bool is_round = object->shape == SHAPE_ELLIPSE || object->shape == SHAPE_CAPSULE;
    outline.is_line = object->shape == SHAPE_POLYLINE;
    outline.is_one_way |= json_is_true(json_object_get(object->properties, "one_way"));
    bool has_points = has_listed_points(object) ? add_listed_points(file, object)
                      : is_round                ? add_round_points(file, object)
                                 : building_add_box_points(file, object->width, object->height);
    return has_points && building_add_outline(file, first, &object->place, outline);
}

bool tiled_read_tile_shapes(TiledReader *reader, const json_t *group, const char *path,
                            const Affine *projection, bool is_one_way) {
    const json_t *list = NULL;
    bool is_read = json_get_array(group, "objects", &list);
    for (size_t i = 0; is_read && i < json_array_size(list); i++) {
        json_t *element = json_array_get(list, i);
        if (json_object_get(element, "template") || json_object_get(element, "gid")) {
            return error_set("templates and tiles as collision shapes are not supported");
        }
        Object object;
        is_read = (read_object(reader, element, path, projection, &object) &&
                   add_outline(reader->file, &object, (MapOutline){.is_one_way = is_one_way})) ||
                  tiled_blame(element, "shape");
        free_object(&object);
    }
    return is_read;
}

// As x and y in turn, measured from the object's position before it is turned.
static json_t *describe_points(const Object *object, const Affine *projection) {
    const json_t *list = json_object_get(object->members, SHAPES[object->shape]);
    json_t *numbers = json_array();
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *stored = json_array_get(list, i);
        Point point = affine_apply(projection, json_number_value(json_object_get(stored, "x")),
                                   json_number_value(json_object_get(stored, "y")));
        json_array_append_new(numbers, json_real(point.x));
        json_array_append_new(numbers, json_real(point.y));
    }
    return numbers;
}

static json_t *describe(const Object *object, const Affine *projection) {
    const char *name = json_string_value(json_object_get(object->members, "name"));
    Point center = has_listed_points(object)
                       ? object->position
                       : affine_apply(&object->place, object->width / 2, object->height / 2);
    json_t *details = json_pack(
        "{sf ss ss ss sf sf sf sf sf sf sf sb sO}", "id",
        json_number_value(json_object_get(object->members, "id")), "name", name ? name : "",
        "class", object->class_name, "shape", SHAPES[object->shape], "x", object->position.x, "y",
        object->position.y, "center_x", center.x, "center_y", center.y, "width", object->width,
        "height", object->height, "rotation", object->rotation, "visible", object->is_visible,
        "properties", object->properties);
    if (has_listed_points(object)) {
        json_object_set_new(details, "points", describe_points(object, projection));
    } else if (object->shape == SHAPE_TEXT) {
        json_object_set(details, "text",
                        json_object_get(json_object_get(object->members, "text"), "text"));
    } else if (object->shape == SHAPE_TILE) {
        json_object_set_new(details, "tile", json_integer(object->tile & CELL_TILE));
        json_object_set_new(details, "flip_x", json_boolean(object->tile & CELL_FLIP_X));
        json_object_set_new(details, "flip_y", json_boolean(object->tile & CELL_FLIP_Y));
    }
    return details;
}

static bool read_text(MapFile *file, const Object *object, MapStamp *stamp) {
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
                   building_get_choice(element, "halign", ACROSS, &across) &&
                   building_get_choice(element, "valign", DOWN, &down) &&
                   building_get_color(element, "color", &stamp->color);
    stamp->text = (MapText){building_keep(file, bytes), (uint16_t)size, (uint8_t)across, wraps,
                            (float)down / 2};
    return is_read && stamp->text.bytes;
}

static bool add_to_layer(MapFile *file, MapLayer *layer, const Object *object,
                         const Affine *projection, bool is_top_down) {
    MapOutline outline = {0};
    if (!building_add_object(file, layer, describe(object, projection), &outline.is_spawned)) {
        return false;
    }
    if (object->shape == SHAPE_TILE || object->shape == SHAPE_TEXT) {
        MapStamp stamp = {
            .place = object->place,
            .width = object->width,
            .height = object->height,
            .tile = object->shape == SHAPE_TILE ? object->tile : 0,
            .color = MAP_WHITE,
            .depth = is_top_down ? object->position.y : 0,
            .is_spawned = outline.is_spawned,
        };
        if (object->shape == SHAPE_TEXT && !read_text(file, object, &stamp)) {
            return false;
        }
        stamp.color.a *= object->is_visible ? object->opacity : 0;
        outline.stamp = layer->stamps.count + 1;
        if (!building_add_stamp(file, layer, &stamp)) {
            return false;
        }
    }
    return add_outline(file, object, outline);
}

bool tiled_read_objects(TiledReader *reader, const json_t *element, MapLayer *layer) {
    MapFile *file = reader->file;
    Affine projection = grid_projection(&file->grid);
    const json_t *list = NULL;
    int order = 0;
    bool is_read = json_get_array(element, "objects", &list) &&
                   building_get_choice(element, "draworder", DRAW_ORDERS, &order);
    for (size_t i = 0; is_read && i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        Object object;
        is_read = read_object(reader, item, reader->path, &projection, &object);
        uint32_t outline_count = file->outlines.count;
        is_read = (is_read && add_to_layer(file, layer, &object, &projection, order == 0) &&
                   (file->outlines.count == outline_count ||
                    ARRAY_PUSH(layer->outlines, outline_count))) ||
                  tiled_blame(item, "object");
        free_object(&object);
    }
    return is_read;
}
