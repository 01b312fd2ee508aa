#include "base/error.h"
#include "formats/budget.h"
#include "formats/map/members.h"
#include "formats/tiled/reader.h"

#include <stdlib.h>
#include <string.h>

enum {
    // Room left for a sheet that does not say how many tiles it has.
    UNKNOWN_ID_COUNT = 1 << 16,
    ALIGNMENT_UNSPECIFIED = 9,
};

static const char *const ALIGNMENTS[] = {
    "topleft",    "top",    "topright",    "left",        "center", "right",
    "bottomleft", "bottom", "bottomright", "unspecified", NULL,
};
static const char *const RENDER_SIZES[] = {"tile", "grid", NULL};
static const char *const FILL_MODES[] = {"stretch", "preserve-aspect-fit", NULL};

typedef struct TilesetReader {
    TiledReader *map;
    const json_t *element;
    // The file that the element is in.
    const char *path;
    MapTileset *tileset;
    // On which its tiles' collision shapes are drawn.
    Grid grid;
} TilesetReader;

static bool read_frames(MapFile *file, const json_t *element, MapTile *tile) {
    const json_t *frames = NULL;
    if (!json_get_array(element, "animation", &frames)) {
        return false;
    }
    tile->frames = (Span){file->frames.count, (uint32_t)json_array_size(frames)};
    double milliseconds = 0;
    for (size_t i = 0; i < json_array_size(frames); i++) {
        const json_t *frame = json_array_get(frames, i);
        int id = 0;
        int duration = 0;
        if (!json_require_int(frame, "tileid", 0, MAP_TILE_LIMIT, &id) ||
            !json_get_int(frame, "duration", 0, INT32_MAX, &duration)) {
            return false;
        }
        milliseconds = duration ? milliseconds + duration : INFINITY;
        if (!ARRAY_PUSH(file->frames, ((MapFrame){(uint32_t)id, milliseconds / 1000}))) {
            return false;
        }
    }
    return true;
}

static bool read_region(const json_t *element, MapTile *tile) {
    static const char *const KEYS[] = {"x", "y", "width", "height"};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        int number = 0;
        if (!json_get_int(element, KEYS[i], 0, INT32_MAX, &number)) {
            return false;
        }
        tile->region[i] = number;
    }
    return true;
}

// Keeps the size that the file gives a tile, for objects that have none of their own.
static bool describe_size(const TilesetReader *reader, const json_t *element, const MapTile *tile,
                          json_t *details) {
    double width = reader->tileset->tile_width;
    double height = reader->tileset->tile_height;
    return member_get_distance(element, "imagewidth", &width) &&
           member_get_distance(element, "imageheight", &height) &&
           building_put(details, "width", json_real(tile->region[2] ? tile->region[2] : width)) &&
           building_put(details, "height", json_real(tile->region[3] ? tile->region[3] : height));
}

static bool read_shapes(const TilesetReader *reader, const json_t *element, MapTile *tile,
                        double height) {
    MapFile *file = reader->map->file;
    Affine projection = grid_projection(&reader->grid);
    if (reader->grid.orientation == ORIENTATION_ISOMETRIC) {
        projection.x = reader->grid.width / 2.0;
        projection.y = height - reader->grid.height;
    }
    const json_t *group = NULL;
    tile->outlines.first = file->outlines.count;
    bool is_read =
        json_get_object(element, "objectgroup", &group) &&
        tiled_read_tile_shapes(reader->map, group, reader->path, &projection, tile->is_one_way);
    tile->outlines.count = file->outlines.count - tile->outlines.first;
    return is_read;
}

static bool read_tile(const TilesetReader *reader, const json_t *element, int id) {
    MapFile *file = reader->map->file;
    MapTileset *tileset = reader->tileset;
    if (!error_check_range("its id", id, 0, MAP_TILE_LIMIT - 1)) {
        return false;
    }
    MapTile tile = {.id = (uint32_t)id, .class_name = building_keep(file, tiled_class_of(element))};
    json_t *details = building_tile_details(file, tileset->first_tile + tile.id);
    json_t *properties = json_object_get(details, "properties");
    if (!details || !tile.class_name ||
        !building_put(details, "class", json_string(tile.class_name)) ||
        !tiled_read_properties(element, reader->path, properties)) {
        return false;
    }
    tile.is_one_way = json_is_true(json_object_get(properties, "one_way"));
    tile.is_passable = json_is_false(json_object_get(properties, "solid"));
    tileset->id_count = tile.id < tileset->id_count ? tileset->id_count : tile.id + 1;
    return tiled_read_image(file, element, reader->path, &tile.image) &&
           read_region(element, &tile) && describe_size(reader, element, &tile, details) &&
           read_frames(file, element, &tile) &&
           read_shapes(reader, element, &tile,
                       json_real_value(json_object_get(details, "height"))) &&
           ARRAY_PUSH(tileset->tiles, tile);
}

// Before version 1.2, Tiled's JSON kept tiles by id, and their properties apart.
static bool read_tiles_by_id(const TilesetReader *reader) {
    json_t *tiles = json_object_get(reader->element, "tiles");
    tiles = json_is_object(tiles) ? json_deep_copy(tiles) : json_object();
    bool is_read = true;
    const char *id;
    json_t *value;
    json_object_foreach(json_object_get(reader->element, "tileproperties"), id, value) {
        is_read = is_read &&
                  (json_object_get(tiles, id) || building_put(tiles, id, json_object())) &&
                  building_put(json_object_get(tiles, id), "properties", json_incref(value));
    }
    json_object_foreach(tiles, id, value) {
        is_read = is_read && read_tile(reader, value, (int)clamp(strtod(id, NULL), -1, INT32_MAX));
    }
    json_decref(tiles);
    return is_read;
}

static bool read_tiles(const TilesetReader *reader) {
    const json_t *tiles = json_object_get(reader->element, "tiles");
    if (!json_is_array(tiles)) {
        return read_tiles_by_id(reader);
    }
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        int id = -1;
        if (!json_get_int(tile, "id", INT32_MIN, INT32_MAX, &id) || !read_tile(reader, tile, id)) {
            return tiled_blame(tile, "tile");
        }
    }
    return true;
}

static bool read_layout(const json_t *element, MapTileset *tileset) {
    int count = tileset->image ? UNKNOWN_ID_COUNT : 0;
    int smallest = tileset->image ? 1 : 0;
    bool is_read =
        (!tileset->image ||
         (json_require(element, "tilewidth") && json_require(element, "tileheight"))) &&
        json_get_int(element, "tilewidth", smallest, GRID_SIDE_LIMIT, &tileset->tile_width) &&
        json_get_int(element, "tileheight", smallest, GRID_SIDE_LIMIT, &tileset->tile_height) &&
        json_get_int(element, "margin", 0, GRID_SIDE_LIMIT, &tileset->margin) &&
        json_get_int(element, "spacing", 0, GRID_SIDE_LIMIT, &tileset->spacing) &&
        json_get_int(element, "tilecount", 0, MAP_TILE_LIMIT, &count);
    tileset->id_count = (uint32_t)count;
    return is_read;
}

static bool read_placing(const json_t *element, MapTileset *tileset, Orientation orientation) {
    const json_t *offset = NULL;
    int alignment = ALIGNMENT_UNSPECIFIED;
    int render_size = 0;
    int fill_mode = 0;
    bool is_read = json_get_object(element, "tileoffset", &offset) &&
                   member_get_distance(offset, "x", &tileset->offset.x) &&
                   member_get_distance(offset, "y", &tileset->offset.y) &&
                   member_get_choice(element, "objectalignment", ALIGNMENTS, &alignment) &&
                   member_get_choice(element, "tilerendersize", RENDER_SIZES, &render_size) &&
                   member_get_choice(element, "fillmode", FILL_MODES, &fill_mode);
    div_t halves = div(alignment, 3);
    tileset->anchor = alignment == ALIGNMENT_UNSPECIFIED
                          ? (Point){orientation == ORIENTATION_ISOMETRIC ? 0.5 : 0, 1}
                          : (Point){halves.rem / 2.0, halves.quot / 2.0};
    tileset->fits_cell = render_size;
    tileset->keeps_aspect = fill_mode;
    return is_read;
}

static bool read_grid(const json_t *element, Grid *grid) {
    const json_t *settings = NULL;
    int orientation = ORIENTATION_ORTHOGONAL;
    int width = 1;
    int height = 1;
    bool is_read = json_get_object(element, "grid", &settings) &&
                   member_get_choice(settings, "orientation", orientation_names, &orientation) &&
                   json_get_int(settings, "width", 0, GRID_SIDE_LIMIT, &width) &&
                   json_get_int(settings, "height", 0, GRID_SIDE_LIMIT, &height);
    *grid = grid_plain((Orientation)orientation, width, height ? height : 1);
    return is_read;
}

static bool add_tileset(TiledReader *map, const json_t *element, const char *path, int first_tile) {
    MapFile *file = map->file;
    const char *name = "";
    if (!budget_check_count(file->tilesets.count + 1, MAP_TILESET_LIMIT, "tilesets") ||
        !json_get_string(element, "name", &name) ||
        !ARRAY_PUSH(file->tilesets, ((MapTileset){.first_tile = (uint32_t)first_tile}))) {
        return false;
    }
    MapTileset *tileset = &file->tilesets.items[file->tilesets.count - 1];
    TilesetReader reader = {map, element, path, .tileset = tileset};
    tileset->name = building_keep(file, name);
    tileset->path = building_keep(file, path);
    return tileset->name && tileset->path &&
           tiled_read_image(file, element, path, &tileset->image) &&
           read_layout(element, tileset) &&
           read_placing(element, tileset, file->grid.orientation) &&
           read_grid(element, &reader.grid) && read_tiles(&reader);
}

static bool add_external(TiledReader *map, const char *path, int first_tile) {
    json_t *element = tiled_open(path, "tileset");
    bool is_read = element && add_tileset(map, element, path, first_tile);
    json_decref(element);
    return is_read || error_set("tileset '%s': %s", path, error_message());
}

bool tiled_read_tileset(TiledReader *reader, const json_t *entry) {
    int first_tile = 1;
    const char *source = NULL;
    char path[PATH_SIZE];
    if (!json_get_int(entry, "firstgid", 1, MAP_TILE_LIMIT, &first_tile) ||
        !json_get_string(entry, "source", &source) ||
        (source && !path_from_file(reader->path, source, path))) {
        return tiled_blame(entry, "tileset");
    }
    return source ? add_external(reader, path, first_tile)
                  : add_tileset(reader, entry, reader->path, first_tile) ||
                        tiled_blame(entry, "tileset");
}

bool tiled_find_tileset(TiledReader *reader, const char *path, uint32_t *first_tile) {
    const MapFile *file = reader->file;
    *first_tile = 1;
    for (uint32_t i = 0; i < file->tilesets.count; i++) {
        const MapTileset *tileset = &file->tilesets.items[i];
        *first_tile = tileset->first_tile;
        if (strcmp(tileset->path, path) == 0) {
            return true;
        }
        *first_tile += tileset->id_count + 1;
    }
    return building_check_tile(*first_tile) && add_external(reader, path, (int)*first_tile);
}
