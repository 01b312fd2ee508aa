#include "base/error.h"
#include "formats/ldtk/reader.h"
#include "formats/map/members.h"

#include <string.h>

typedef enum LayerType {
    LAYER_INT_GRID,
    LAYER_TILES,
    LAYER_AUTOMATIC,
    LAYER_ENTITIES,
} LayerType;

static const char *const LAYER_TYPES[] = {"IntGrid", "Tiles", "AutoLayer", "Entities", NULL};

enum {
    FLIPPED_X = 1,
    FLIPPED_Y = 2,
};

typedef struct TileReader {
    MapFile *file;
    MapLayer *layer;
    const MapTileset *tileset;
    // From where LDtk says that a tile is to its top left, when it differs in size from a cell.
    Point shift;
    bool fills_cells;
} TileReader;

static int column_count(const MapLayer *layer) {
    return layer->extent.right + 1;
}

// A rule may move its tile away from the cell that caused it, which the tile's `d` names.
static void find_cell(const TileReader *reader, const json_t *element, MapStamp *stamp) {
    const MapLayer *layer = reader->layer;
    const json_t *cause = json_array_get(json_object_get(element, "d"), 1);
    if (cause && !reader->fills_cells) {
        int place = (int)clamp(json_number_value(cause), 0, INT32_MAX);
        stamp->column = place % column_count(layer);
        stamp->row = place / column_count(layer);
    } else {
        Point center = affine_apply(&stamp->place, stamp->width / 2, stamp->height / 2);
        grid_cell_at(&layer->grid, center, &stamp->column, &stamp->row);
    }
}

// Of the tiles that are stacked in a cell, it keeps the top one.
static bool fill_cell(const TileReader *reader, const MapStamp *stamp, int flips) {
    const MapTileset *tileset = reader->tileset;
    int pitch = tileset->tile_width + tileset->spacing;
    double column = floor((stamp->region[0] - tileset->margin) / pitch);
    double row = floor((stamp->region[1] - tileset->margin) / pitch);
    if (column < 0 || row < 0 || column >= tileset->columns || row >= tileset->rows) {
        return error_set("the tileset '%s' has no tile at %g, %g", tileset->name, stamp->region[0],
                         stamp->region[1]);
    }
    uint32_t value = tileset->first_tile + (uint32_t)(row * tileset->columns + column);
    value |= (flips & FLIPPED_X ? CELL_FLIP_X : 0) | (flips & FLIPPED_Y ? CELL_FLIP_Y : 0);
    return building_set_cell(reader->file, reader->layer, stamp->column, stamp->row, value);
}

static bool read_tile(const TileReader *reader, const json_t *element) {
    double size = reader->tileset->tile_width;
    MapStamp stamp = {
        .width = size,
        .height = size,
        .image = reader->tileset->image,
        .region = {0, 0, size, size},
        .color = MAP_WHITE,
    };
    double place[2];
    int flips = 0;
    if (!ldtk_get_numbers(element, "px", 2, place) ||
        !ldtk_get_numbers(element, "src", 2, stamp.region) ||
        !json_get_int(element, "f", 0, FLIPPED_X | FLIPPED_Y, &flips) ||
        !json_get_number(element, "a", &stamp.color.a)) {
        return false;
    }
    stamp.place = affine_from(place[0] + reader->shift.x + (flips & FLIPPED_X ? size : 0),
                              place[1] + reader->shift.y + (flips & FLIPPED_Y ? size : 0), 0,
                              flips & FLIPPED_X ? -1 : 1, flips & FLIPPED_Y ? -1 : 1);
    find_cell(reader, element, &stamp);
    return building_add_stamp(reader->file, reader->layer, &stamp) &&
           (!reader->fills_cells || fill_cell(reader, &stamp, flips));
}

static bool read_tiles(LdtkReader *project, const json_t *instance, const json_t *definition,
                       MapLayer *layer, LayerType type) {
    const json_t *tiles = NULL;
    if (!json_get_array(instance, type == LAYER_TILES ? "gridTiles" : "autoLayerTiles", &tiles)) {
        return false;
    }
    bool has_image = *json_text_of(instance, "__tilesetRelPath");
    layer->is_stamped = has_image || json_array_size(tiles) > 0;
    if (!layer->is_stamped) {
        return true;
    }
    const json_t *sheet = ldtk_definition(project, "tilesets", instance, "__tilesetDefUid");
    TileReader reader = {project->file, layer, sheet ? ldtk_use_tileset(project, sheet) : NULL,
                         .fills_cells = type != LAYER_INT_GRID};
    Point pivot = {0, 0};
    if (!reader.tileset || !member_get_distance(definition, "tilePivotX", &pivot.x) ||
        !member_get_distance(definition, "tilePivotY", &pivot.y)) {
        return false;
    }
    double spare = layer->grid.width - reader.tileset->tile_width;
    reader.shift = (Point){floor(pivot.x * spare), floor(pivot.y * spare)};
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        if (!read_tile(&reader, json_array_get(tiles, i))) {
            return error_set("tile %zu: %s", i + 1, error_message());
        }
    }
    return true;
}

static bool read_values(MapFile *file, const json_t *instance, MapLayer *layer) {
    const json_t *values = NULL;
    size_t columns = (size_t)column_count(layer);
    size_t rows = (size_t)layer->extent.bottom + 1;
    if (!json_require_array(instance, "intGridCsv", &values)) {
        return false;
    }
    if (json_array_size(values) != columns * rows) {
        return error_set("it has %zu values, not the %zu x %zu declared", json_array_size(values),
                         columns, rows);
    }
    for (size_t i = 0; i < columns * rows; i++) {
        const json_t *item = json_array_get(values, i);
        double value = json_is_number(item) ? json_number_value(item) : -1;
        if (value < 0 || value > layer->value_limit || value != floor(value)) {
            return error_set("value %zu is not one that the layer defines", i + 1);
        }
        if (!building_set_cell(file, layer, (int)(i % columns), (int)(i / columns),
                               (uint32_t)value)) {
            return false;
        }
    }
    return true;
}

static bool read_grid(const json_t *instance, MapLayer *layer) {
    int size = 1;
    int columns = 1;
    int rows = 1;
    bool is_read = json_require_int(instance, "__gridSize", 1, GRID_SIDE_LIMIT, &size) &&
                   json_get_int(instance, "__cWid", 1, CELL_PLACE_LIMIT, &columns) &&
                   json_get_int(instance, "__cHei", 1, CELL_PLACE_LIMIT, &rows);
    layer->grid = grid_plain(ORIENTATION_ORTHOGONAL, size, size);
    layer->extent = (CellRange){0, 0, columns - 1, rows - 1};
    return is_read && building_describe_cells(layer->details, layer->extent);
}

static bool read_look(const json_t *instance, const json_t *definition, MapLayer *layer) {
    Point lag = {0, 0};
    bool is_read = json_get_bool(instance, "visible", &layer->is_visible) &&
                   json_get_number(instance, "__opacity", &layer->opacity) &&
                   member_get_distance(instance, "__pxTotalOffsetX", &layer->offset.x) &&
                   member_get_distance(instance, "__pxTotalOffsetY", &layer->offset.y) &&
                   member_get_distance(definition, "parallaxFactorX", &lag.x) &&
                   member_get_distance(definition, "parallaxFactorY", &lag.y) &&
                   json_get_bool(definition, "parallaxScaling", &layer->shrinks);
    layer->opacity = clamp(layer->opacity, 0, 1);
    layer->parallax = (Point){1 - lag.x, 1 - lag.y};
    return is_read;
}

bool ldtk_read_layer(LdtkReader *reader, const json_t *instance) {
    int type = LAYER_TILES;
    const json_t *definition = ldtk_definition(reader, "layers", instance, "layerDefUid");
    if (!definition || !json_require(instance, "__type") ||
        !member_get_choice(instance, "__type", LAYER_TYPES, &type)) {
        return false;
    }
    MapLayer *layer =
        building_add_layer(reader->file, json_text_of(instance, "__identifier"),
                           type == LAYER_ENTITIES ? MAP_LAYER_OBJECTS : MAP_LAYER_TILES, 0);
    if (!layer || !read_grid(instance, layer) || !read_look(instance, definition, layer)) {
        return false;
    }
    if (type == LAYER_ENTITIES) {
        return ldtk_read_entities(reader, instance, layer);
    }
    return (type != LAYER_INT_GRID || (ldtk_add_values(reader, definition, layer) &&
                                       read_values(reader->file, instance, layer))) &&
           read_tiles(reader, instance, definition, layer, (LayerType)type);
}
