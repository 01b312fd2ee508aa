// What the parts of the reader of Tiled's maps share.
#pragma once

#include "formats/map/building.h"

typedef struct TiledReader {
    MapFile *file;
    // The map's.
    const char *path;
    bool is_infinite;
    // Those read so far, by path.
    json_t *templates;
} TiledReader;

// Puts what was being read, and its line if known, before the error. Returns false.
bool tiled_blame(const json_t *element, const char *what);

// Reads a game's file that must be of a `type`: "map", "tileset" or "template".
json_t *tiled_open(const char *path, const char *type);

// The element's class, which some versions call its type. "" if it has none.
const char *tiled_class_of(const json_t *element);

// A colour as scripts write it, or null for "". NULL with an error.
json_t *tiled_color_value(const char *text);

// Adds the element's custom properties to an object of values by name. `path` is its file.
bool tiled_read_properties(const json_t *element, const char *path, json_t *values);

// Gives 0 if the element names no image.
bool tiled_read_image(MapFile *file, const json_t *element, const char *path, uint32_t *image);

// Reads an entry of the map's `tilesets`.
bool tiled_read_tileset(TiledReader *reader, const json_t *entry);

// The first tile of the tileset in a file, which is added to the map if it is not in it.
bool tiled_find_tileset(TiledReader *reader, const char *path, uint32_t *first_tile);

// Fails if a map's layers declare too many cells, before any is unpacked.
bool tiled_check_cell_count(const json_t *map);

bool tiled_read_cells(TiledReader *reader, const json_t *element, MapLayer *layer);

bool tiled_read_objects(TiledReader *reader, const json_t *element, MapLayer *layer);

// Adds the outlines of a tile's collision shapes. `projection` leads to its image's space.
bool tiled_read_tile_shapes(TiledReader *reader, const json_t *group, const char *path,
                            const Affine *projection, bool is_one_way);
