// What the parts of the reader of LDtk's projects share.
#pragma once

#include "formats/map/building.h"

typedef struct LdtkReader {
    MapFile *file;
    // The project's, from which all paths in it and its levels are found.
    const char *path;
    const json_t *definitions;
    // The first tile of each tileset that has been added, by its uid.
    json_t *first_tiles;
    uint32_t next_tile;
} LdtkReader;

// The member of one of the project's lists of definitions that `element[key]` names.
// NULL with an error.
const json_t *ldtk_definition(const LdtkReader *reader, const char *list, const json_t *element,
                              const char *key);

// A member that must be a list of `count` distances.
bool ldtk_get_numbers(const json_t *element, const char *key, size_t count, double *numbers);

// Adds a tileset to the map if it is not in it yet. Valid until the next is added, or NULL.
const MapTileset *ldtk_use_tileset(LdtkReader *reader, const json_t *definition);

// Gives each value of an IntGrid layer a tile.
bool ldtk_add_values(LdtkReader *reader, const json_t *definition, MapLayer *layer);

// An element's fields by name. NULL with an error.
json_t *ldtk_read_fields(const LdtkReader *reader, const json_t *element);

bool ldtk_read_entities(LdtkReader *reader, const json_t *instance, MapLayer *layer);

bool ldtk_read_layer(LdtkReader *reader, const json_t *instance);
