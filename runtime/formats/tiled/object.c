#include "formats/tiled/object.h"

#include "base/error.h"
#include "formats/map/members.h"

enum {
    ELLIPSE_POINTS = 16
};

const char *const tiled_shape_names[] = {"point",    "ellipse", "capsule",   "polygon",
                                         "polyline", "text",    "rectangle", "tile"};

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
    bool is_found = json_require_string(tileset, "source", &source) &&
                    json_get_int(tileset, "firstgid", 1, (int)(*tile & CELL_TILE), &own_first) &&
                    path_from_file(path, source, tileset_path) &&
                    tiled_find_tileset(reader, tileset_path, &first);
    *tile += first - (uint32_t)own_first;
    return is_found;
}

static bool apply_template(TiledReader *reader, const char *path, TiledObject *object) {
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
static bool inherit_from_tile(MapFile *file, TiledObject *object) {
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
    object->shape = TILED_SHAPE_TILE;
    Affine turn = affine_from(object->position.x, object->position.y, object->rotation, 1, 1);
    object->place = affine_after_move(&turn, -tileset->anchor.x * object->width,
                                      -tileset->anchor.y * object->height);
    return is_read;
}

static TiledShape shape_of(const json_t *members) {
    for (TiledShape shape = 0; shape < TILED_SHAPE_RECTANGLE; shape++) {
        const json_t *mark = json_object_get(members, tiled_shape_names[shape]);
        if (json_is_true(mark) || json_is_array(mark) || json_is_object(mark)) {
            return shape;
        }
    }
    return TILED_SHAPE_RECTANGLE;
}

static bool read_placing(TiledObject *object, const Affine *projection) {
    const json_t *members = object->members;
    Point stored = {0, 0};
    double degrees = 0;
    bool is_read = member_get_distance(members, "x", &stored.x) &&
                   member_get_distance(members, "y", &stored.y) &&
                   member_get_distance(members, "width", &object->width) &&
                   member_get_distance(members, "height", &object->height) &&
                   member_get_distance(members, "rotation", &degrees);
    object->position = affine_apply(projection, stored.x, stored.y);
    object->rotation = degrees / 360 * TAU;
    object->shape = shape_of(members);
    // Shapes are projected, then turned. Text is only turned.
    Affine slant = {projection->a, projection->b, projection->c, projection->d, 0, 0};
    Affine turn = affine_from(object->position.x, object->position.y, object->rotation, 1, 1);
    object->place = object->shape == TILED_SHAPE_TEXT ? turn : affine_multiply(&turn, &slant);
    return is_read;
}

bool tiled_object_read(TiledReader *reader, json_t *element, const char *path,
                       const Affine *projection, TiledObject *object) {
    *object = (TiledObject){json_copy(element), json_object(), .opacity = 1, .is_visible = true};
    const char *template_name = NULL;
    char template_path[PATH_SIZE];
    if (!json_is_object(element)) {
        return error_set("it is not an object");
    }
    bool is_read = json_get_string(element, "template", &template_name) &&
                   (!template_name || (path_from_file(path, template_name, template_path) &&
                                       apply_template(reader, template_path, object))) &&
                   tiled_read_properties(element, path, object->properties) &&
                   get_tile(element, &object->tile) && read_placing(object, projection) &&
                   json_get_bool(object->members, "visible", &object->is_visible) &&
                   json_get_number(object->members, "opacity", &object->opacity);
    object->class_name = tiled_class_of(*tiled_class_of(element) ? element : object->members);
    return is_read && (!(object->tile & CELL_TILE) || inherit_from_tile(reader->file, object));
}

void tiled_object_free(TiledObject *object) {
    json_decref(object->members);
    json_decref(object->properties);
}

static bool add_listed_points(MapFile *file, const TiledObject *object) {
    const json_t *list = json_object_get(object->members, tiled_shape_names[object->shape]);
    bool is_read = true;
    for (size_t i = 0; is_read && i < json_array_size(list); i++) {
        Point point = {0, 0};
        is_read = member_get_distance(json_array_get(list, i), "x", &point.x) &&
                  member_get_distance(json_array_get(list, i), "y", &point.y) &&
                  ARRAY_PUSH(file->points, point);
    }
    return is_read;
}

// A capsule is a circle whose quarters are moved apart.
static bool add_round_points(MapFile *file, const TiledObject *object) {
    Point half = {object->width / 2, object->height / 2};
    double least = fmin(half.x, half.y);
    Point radius = object->shape == TILED_SHAPE_CAPSULE ? (Point){least, least} : half;
    double start = object->shape == TILED_SHAPE_CAPSULE ? 0.5 : 0;
    bool is_added = true;
    for (int i = 0; is_added && i < ELLIPSE_POINTS; i++) {
        double angle = (i + start) * TAU / ELLIPSE_POINTS;
        Point point = {half.x + cos(angle) * radius.x + copysign(half.x - radius.x, cos(angle)),
                       half.y + sin(angle) * radius.y + copysign(half.y - radius.y, sin(angle))};
        is_added = ARRAY_PUSH(file->points, point);
    }
    return is_added;
}

bool tiled_object_lists_points(const TiledObject *object) {
    return object->shape == TILED_SHAPE_POLYGON || object->shape == TILED_SHAPE_POLYLINE;
}

bool tiled_object_add_outline(MapFile *file, const TiledObject *object, MapOutline outline) {
    bool has_area = object->width != 0 && object->height != 0 &&
                    object->shape != TILED_SHAPE_POINT && object->shape != TILED_SHAPE_TEXT;
    if (!has_area && !tiled_object_lists_points(object)) {
        return true;
    }
    uint32_t first = file->points.count;
    bool is_round = object->shape == TILED_SHAPE_ELLIPSE || object->shape == TILED_SHAPE_CAPSULE;
    outline.is_line = object->shape == TILED_SHAPE_POLYLINE;
    outline.is_one_way |= json_is_true(json_object_get(object->properties, "one_way"));
    bool has_points = tiled_object_lists_points(object) ? add_listed_points(file, object)
                      : is_round                        ? add_round_points(file, object)
                                 : building_add_box_points(file, object->width, object->height);
    return has_points && building_add_outline(file, first, &object->place, outline);
}
