#include "formats/map/building.h"

#include "base/error.h"
#include "base/memory.h"
#include "formats/budget.h"

#include <stdio.h>
#include <stdlib.h>

bool building_start(MapFile *file) {
    file->details = json_pack("{s[] s{}}", "layers", "tiles");
    return file->details || error_set("out of memory");
}

const char *building_keep(MapFile *file, const char *text) {
    char *copy = memory_copy_string(text);
    if (copy && !ARRAY_PUSH(file->strings, copy)) {
        memory_free(copy);
        return NULL;
    }
    return copy;
}

json_t *building_path_value(const char *from, const char *path) {
    char resolved[PATH_SIZE];
    return json_string(*path && path_from_file(from, path, resolved) ? resolved : path);
}

bool building_add_image(MapFile *file, const char *from, const char *path, int32_t transparent,
                        uint32_t *number) {
    char resolved[PATH_SIZE];
    if (!path_from_file(from, path, resolved)) {
        return false;
    }
    // The key is the colour, then the path.
    char key[PATH_SIZE + 8];
    snprintf(key, sizeof key, "%08x%s", (unsigned)transparent, resolved);
    const uint32_t *known = map_find(&file->images_by_key, key);
    if (known) {
        *number = *known;
        return true;
    }
    const char *kept = building_keep(file, resolved);
    *number = file->images.count + 1;
    return kept && ARRAY_PUSH(file->images, ((MapImage){kept, transparent})) &&
           map_set(&file->images_by_key, key, *number);
}

MapLayer *building_add_layer(MapFile *file, const char *name, MapLayerType type, uint32_t parent) {
    static const char *const TYPES[] = {"tiles", "objects", "image", "group"};
    if (!budget_check_count(file->layers.count + 1, MAP_LAYER_LIMIT, "layers")) {
        return NULL;
    }
    const MapLayer none = {.parallax = {1, 1}, .tint = MAP_WHITE};
    const MapLayer *group = parent ? &file->layers.items[parent - 1] : &none;
    MapLayer layer = {
        .name = building_keep(file, name),
        .type = type,
        .parent = parent,
        .is_visible = true,
        .opacity = 1,
        .draw_layer = NAN,
        .offset = group->offset,
        .parallax = group->parallax,
        .tint = group->tint,
        .blend = group->blend,
        .is_one_way = group->is_one_way,
        .grid = file->grid,
        .extent = NO_CELLS,
        .details = json_pack("{ss ss s{} s[]}", "name", name, "type", TYPES[type], "properties",
                             "objects"),
    };
    if (json_array_append_new(json_object_get(file->details, "layers"), layer.details) != 0) {
        error_set("out of memory");
        return NULL;
    }
    bool is_added = layer.name && ARRAY_PUSH(file->layers, layer);
    return is_added ? &file->layers.items[file->layers.count - 1] : NULL;
}

bool building_set_cell(MapFile *file, MapLayer *layer, int column, int row, uint32_t value) {
    if (abs(column) > CELL_PLACE_LIMIT || abs(row) > CELL_PLACE_LIMIT) {
        return error_set("a tile is more than the limit of %d cells from the origin",
                         CELL_PLACE_LIMIT);
    }
    uint32_t earlier_count = layer->cells.chunks.count;
    if (!cells_set(&layer->cells, column, row, value)) {
        return false;
    }
    file->chunk_count += layer->cells.chunks.count - earlier_count;
    return file->chunk_count <= MAP_CELL_LIMIT / (CHUNK_SIDE * CHUNK_SIDE) ||
           error_set("the layers have more than the limit of %d cells", MAP_CELL_LIMIT);
}

bool building_add_stamp(MapFile *file, MapLayer *layer, const MapStamp *stamp) {
    return budget_check_count(++file->stamp_count, MAP_STAMP_LIMIT, "freely placed tiles") &&
           ARRAY_PUSH(layer->stamps, *stamp);
}

bool building_add_outline(MapFile *file, uint32_t first_point, const Affine *place,
                          MapOutline outline) {
    if (file->points.count > MAP_POINT_LIMIT) {
        return error_set("the shapes have more than the limit of %d points", MAP_POINT_LIMIT);
    }
    outline.points = (Span){first_point, file->points.count - first_point};
    for (uint32_t i = first_point; i < file->points.count; i++) {
        Point *point = &file->points.items[i];
        *point = affine_apply(place, point->x, point->y);
    }
    return ARRAY_PUSH(file->outlines, outline);
}

bool building_add_box_points(MapFile *file, double width, double height) {
    const Point corners[] = {{0, 0}, {width, 0}, {width, height}, {0, height}};
    bool is_added = true;
    for (size_t i = 0; is_added && i < COUNT_OF(corners); i++) {
        is_added = ARRAY_PUSH(file->points, corners[i]);
    }
    return is_added;
}

bool building_check_tile(int64_t number) {
    return number <= MAP_TILE_LIMIT ||
           error_set("the tilesets have more than the limit of %d tiles", MAP_TILE_LIMIT);
}

json_t *building_tile_details(MapFile *file, uint32_t tile) {
    json_t *tiles = json_object_get(file->details, "tiles");
    char key[16];
    snprintf(key, sizeof key, "%u", tile);
    if (!json_object_get(tiles, key)) {
        building_put(tiles, key, json_pack("{s{}}", "properties"));
    }
    return json_object_get(tiles, key);
}

bool building_put(json_t *object, const char *key, json_t *value) {
    return json_object_set_new(object, key, value) == 0 ||
           error_set("'%s' is out of range, or memory ran out", key);
}

bool building_describe_cells(json_t *details, CellRange range) {
    return building_put(details, "first_column", json_integer(range.left)) &&
           building_put(details, "first_row", json_integer(range.top)) &&
           building_put(details, "columns", json_integer(range.right - range.left + 1)) &&
           building_put(details, "rows", json_integer(range.bottom - range.top + 1));
}

static bool describe_tilesets(MapFile *file) {
    json_t *list = json_array();
    bool is_done = building_put(file->details, "tilesets", list);
    for (uint32_t i = 0; is_done && i < file->tilesets.count; i++) {
        const MapTileset *tileset = &file->tilesets.items[i];
        json_t *details =
            json_pack("{ss si}", "name", tileset->name, "first_tile", (int)tileset->first_tile);
        is_done = json_array_append_new(list, details) == 0 || error_set("out of memory");
    }
    return is_done;
}

bool building_finish(MapFile *file, Box picture) {
    file->width = picture.right - picture.left;
    file->height = picture.bottom - picture.top;
    file->origin = (Point){-picture.left, -picture.top};
    file->parallax_origin.x -= picture.left;
    file->parallax_origin.y -= picture.top;
    for (uint32_t i = 0; i < file->layers.count; i++) {
        MapLayer *layer = &file->layers.items[i];
        layer->offset = (Point){layer->offset.x - picture.left, layer->offset.y - picture.top};
        if (!building_put(layer->details, "x", json_real(layer->offset.x)) ||
            !building_put(layer->details, "y", json_real(layer->offset.y)) ||
            !building_put(layer->details, "parent", json_integer(layer->parent))) {
            return false;
        }
    }
    const char *orientation = orientation_names[file->grid.orientation];
    return building_put(file->details, "orientation", json_string(orientation)) &&
           building_put(file->details, "width", json_real(file->width)) &&
           building_put(file->details, "height", json_real(file->height)) &&
           building_put(file->details, "tile_width", json_integer(file->grid.width)) &&
           building_put(file->details, "tile_height", json_integer(file->grid.height)) &&
           describe_tilesets(file);
}
