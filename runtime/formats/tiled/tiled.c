#include "formats/tiled/tiled.h"

#include "base/error.h"
#include "formats/map/members.h"
#include "formats/tiled/reader.h"

#include <stdlib.h>

enum {
    GROUP_DEPTH_LIMIT = 100
};

// In the orders of MapLayerType and MapBlend.
static const char *const LAYER_TYPES[] = {"tilelayer", "objectgroup", "imagelayer", "group", NULL};
static const char *const BLENDS[] = {"normal", "add", "multiply", "screen", NULL};
static const char *const RENDER_ORDERS[] = {"right-down", "left-down", "right-up", "left-up", NULL};
static const char *const AXES[] = {"y", "x", NULL};
static const char *const PARITIES[] = {"odd", "even", NULL};

static bool read_grid(const json_t *map, Grid *grid) {
    int orientation = ORIENTATION_ORTHOGONAL;
    if (!json_require(map, "orientation") ||
        !member_get_choice(map, "orientation", orientation_names, &orientation)) {
        return false;
    }
    bool is_staggered = orientation >= ORIENTATION_STAGGERED;
    int width = 0;
    int height = 0;
    int side = 0;
    int along_x = 0;
    int is_even = 0;
    int order = 0;
    bool is_read =
        json_require_int(map, "tilewidth", 1 + is_staggered, GRID_SIDE_LIMIT, &width) &&
        json_require_int(map, "tileheight", 1 + is_staggered, GRID_SIDE_LIMIT, &height) &&
        (orientation != ORIENTATION_HEXAGONAL ||
         json_get_int(map, "hexsidelength", 0, GRID_SIDE_LIMIT, &side)) &&
        member_get_choice(map, "staggeraxis", AXES, &along_x) &&
        member_get_choice(map, "staggerindex", PARITIES, &is_even) &&
        member_get_choice(map, "renderorder", RENDER_ORDERS, &order);
    *grid = is_staggered ? grid_staggered(orientation, width, height, side, along_x, is_even)
                         : grid_plain(orientation, width, height);
    grid->runs_left = orientation == ORIENTATION_ORTHOGONAL && order & 1;
    grid->runs_up = orientation == ORIENTATION_ORTHOGONAL && order & 2;
    return is_read;
}

static bool read_look(const json_t *element, MapLayer *layer) {
    Point offset = {0, 0};
    Point parallax = {1, 1};
    Color tint = MAP_WHITE;
    int blend = (int)layer->blend;
    // Image layers were once placed by x and y.
    bool is_placed = layer->type == MAP_LAYER_IMAGE && !json_object_get(element, "offsetx");
    bool is_read = member_get_distance(element, is_placed ? "x" : "offsetx", &offset.x) &&
                   (!is_placed || member_get_distance(element, "y", &offset.y)) &&
                   member_get_distance(element, "offsety", &offset.y) &&
                   member_get_distance(element, "parallaxx", &parallax.x) &&
                   member_get_distance(element, "parallaxy", &parallax.y) &&
                   member_get_color(element, "tintcolor", &tint) &&
                   member_get_choice(element, "mode", BLENDS, &blend) &&
                   json_get_number(element, "opacity", &layer->opacity) &&
                   json_get_bool(element, "visible", &layer->is_visible);
    const Color *outer = &layer->tint;
    layer->offset = (Point){layer->offset.x + offset.x, layer->offset.y + offset.y};
    layer->parallax = (Point){layer->parallax.x * parallax.x, layer->parallax.y * parallax.y};
    layer->tint =
        (Color){outer->r * tint.r, outer->g * tint.g, outer->b * tint.b, outer->a * tint.a};
    layer->opacity = clamp(layer->opacity, 0, 1);
    layer->blend = (MapBlend)blend;
    return is_read;
}

static bool read_class_and_properties(const TiledReader *reader, const json_t *element,
                                      json_t *details) {
    const char *class_name = "";
    return json_get_string(element, "class", &class_name) &&
           building_put(details, "class", json_string(class_name)) &&
           building_put(details, "properties", json_object()) &&
           tiled_read_properties(element, reader->path, json_object_get(details, "properties"));
}

static bool read_own_properties(MapLayer *layer) {
    const json_t *properties = json_object_get(layer->details, "properties");
    return json_get_number(properties, "draw_layer", &layer->draw_layer) &&
           json_get_bool(properties, "one_way", &layer->is_one_way);
}

// NOLINTBEGIN(misc-no-recursion): the depth is limited
static bool read_layers(TiledReader *reader, const json_t *group, uint32_t parent, int depth);

static bool read_layer(TiledReader *reader, const json_t *element, uint32_t parent, int depth) {
    MapFile *file = reader->file;
    const char *name = "";
    int type = MAP_LAYER_TILES;
    if (!json_get_string(element, "name", &name) || !json_require(element, "type") ||
        !member_get_choice(element, "type", LAYER_TYPES, &type)) {
        return false;
    }
    MapLayer *layer = building_add_layer(file, name, (MapLayerType)type, parent);
    if (!layer || !read_look(element, layer) ||
        !read_class_and_properties(reader, element, layer->details) ||
        !read_own_properties(layer)) {
        return false;
    }
    switch (layer->type) {
    case MAP_LAYER_TILES:
        return tiled_read_cells(reader, element, layer);
    case MAP_LAYER_OBJECTS:
        return tiled_read_objects(reader, element, layer);
    case MAP_LAYER_IMAGE:
        return tiled_read_image(file, element, reader->path, &layer->image) &&
               json_get_bool(element, "repeatx", &layer->repeats_x) &&
               json_get_bool(element, "repeaty", &layer->repeats_y);
    default:
        return read_layers(reader, element, file->layers.count, depth + 1);
    }
}

static bool read_layers(TiledReader *reader, const json_t *group, uint32_t parent, int depth) {
    const json_t *list = NULL;
    if (depth > GROUP_DEPTH_LIMIT) {
        return error_set("groups are nested past the limit of %d levels", GROUP_DEPTH_LIMIT);
    }
    if (!json_get_array(group, "layers", &list)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *element = json_array_get(list, i);
        if (!read_layer(reader, element, parent, depth)) {
            // Only the innermost layer is named.
            return !json_object_get(element, "layers") && tiled_blame(element, "layer");
        }
    }
    return true;
}
// NOLINTEND(misc-no-recursion)

static int compare_tilesets(const void *first, const void *second) {
    const MapTileset *a = first;
    const MapTileset *b = second;
    return (a->first_tile > b->first_tile) - (a->first_tile < b->first_tile);
}

static bool read_tilesets(TiledReader *reader, const json_t *map) {
    MapFile *file = reader->file;
    const json_t *list = NULL;
    bool is_read = json_get_array(map, "tilesets", &list);
    for (size_t i = 0; is_read && i < json_array_size(list); i++) {
        is_read = tiled_read_tileset(reader, json_array_get(list, i));
    }
    if (is_read && file->tilesets.count > 1) {
        qsort(file->tilesets.items, file->tilesets.count, sizeof(MapTileset), compare_tilesets);
    }
    return is_read;
}

// An infinite map's picture covers its chunks.
static CellRange used_cells(const MapFile *file) {
    CellRange range = NO_CELLS;
    for (uint32_t i = 0; i < file->layers.count; i++) {
        const Cells *cells = &file->layers.items[i].cells;
        range = cells->chunks.count ? cell_range_join(range, cells->bounds) : range;
    }
    return range.left <= range.right ? range : (CellRange){0};
}

// Tiled 1.8 measures an isometric map's left edge as it does its top, even for an infinite one.
static Box bounds_in_tiled(const MapFile *file, CellRange range) {
    const Grid *grid = &file->grid;
    Box box = grid_bounds(grid, range);
    if (grid->orientation != ORIENTATION_ISOMETRIC) {
        return box;
    }
    Box size = {0, 0, floor(box.right - box.left), floor(box.bottom - box.top)};
    double left = (range.left + range.top) * (grid->width / 2.0);
    return box_move(size, left - file->left_of_origin, box.top);
}

// Tiled grows the picture by the layers' offsets, and draws each layer on whole pixels.
static bool finish(const TiledReader *reader, CellRange range) {
    const int far = CELL_PLACE_LIMIT;
    MapFile *file = reader->file;
    Box cells = bounds_in_tiled(file, range);
    Box picture = cells;
    for (uint32_t i = 0; i < file->layers.count; i++) {
        MapLayer *layer = &file->layers.items[i];
        if (layer->type != MAP_LAYER_GROUP) {
            picture.left = fmin(picture.left, cells.left + floor(layer->offset.x));
            picture.top = fmin(picture.top, cells.top + floor(layer->offset.y));
            picture.right = fmax(picture.right, cells.right + ceil(layer->offset.x));
            picture.bottom = fmax(picture.bottom, cells.bottom + ceil(layer->offset.y));
        }
        if (layer->type != MAP_LAYER_OBJECTS) {
            layer->offset = (Point){floor(layer->offset.x + 0.5), floor(layer->offset.y + 0.5)};
        }
        // Images are placed from the left of an isometric map, and cells from its top corner.
        layer->offset.x -= layer->type == MAP_LAYER_IMAGE ? file->left_of_origin : 0;
        layer->extent = reader->is_infinite ? (CellRange){-far, -far, far, far} : range;
    }
    file->parallax_origin.x -= file->left_of_origin;
    return building_describe_cells(file->details, range) && building_finish(file, picture);
}

static bool read_background(MapFile *file, const json_t *map) {
    const char *text = "";
    json_t *color = json_get_string(map, "backgroundcolor", &text) ? tiled_color_value(text) : NULL;
    return color && building_put(file->details, "background", color);
}

// Takes over `map`, which is NULL after an error.
static bool read_map(MapFile *file, json_t *map, const char *path) {
    TiledReader reader = {file, path, .templates = json_object()};
    int columns = 0;
    int rows = 0;
    bool is_read = map && building_start(file) && read_grid(map, &file->grid) &&
                   json_get_bool(map, "infinite", &reader.is_infinite) &&
                   json_require_int(map, "width", 0, CELL_PLACE_LIMIT, &columns) &&
                   json_require_int(map, "height", 0, CELL_PLACE_LIMIT, &rows) &&
                   member_get_distance(map, "parallaxoriginx", &file->parallax_origin.x) &&
                   member_get_distance(map, "parallaxoriginy", &file->parallax_origin.y) &&
                   read_background(file, map) &&
                   read_class_and_properties(&reader, map, file->details) &&
                   tiled_check_cell_count(map) && read_tilesets(&reader, map) &&
                   read_layers(&reader, map, 0, 0);
    json_decref(reader.templates);
    json_decref(map);
    if (file->grid.orientation == ORIENTATION_ISOMETRIC) {
        file->left_of_origin = floor(rows * (file->grid.width / 2.0));
    }
    CellRange declared = {0, 0, columns - 1, rows - 1};
    return is_read && finish(&reader, reader.is_infinite ? used_cells(file) : declared);
}

bool tiled_read(MapFile *file, const char *path) {
    return read_map(file, tiled_open(path, "map"), path);
}

bool tiled_read_text(MapFile *file, const char *text, size_t size) {
    return read_map(file, json_parse(text, size), "");
}
