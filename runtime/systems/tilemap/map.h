// Maps, as the tilemaps that show them share them.
#pragma once

#include "systems/tilemap/box_tree.h"
#include "systems/tilemap/odd_cells.h"
#include "systems/tilemap/pieces.h"

// Tiles and objects in layers, for a tilemap to show.
ASSET(LoadedMap, map);

// What is worked out once for each of the file's layers.
typedef struct LoadedLayer {
    // Around what any of its cells draws or makes solid, measured from the cell's corner.
    Box reach;
    OddCells odd_cells;
    // In the order in which they are drawn, and a tree of their places in it.
    const MapStamp **stamps;
    BoxTree stamp_tree;
    // Its objects' pieces, once it has been made solid.
    bool has_pieces;
    Pieces pieces;
    BoxTree piece_tree;
} LoadedLayer;

struct LoadedMap {
    Asset asset;
    MapFile file;
    Tiles tiles;
    LoadedLayer *layers;
    // The tiles' collision shapes, once any layer of tiles has been made solid.
    bool has_pieces;
    Pieces pieces;
    // The file's details as JSON, from malloc.
    char *details;
    // The JSON that it was made from, if it has no path.
    char *source;
};

// Loads a Tiled map, or an LDtk project's level as "world.ldtk#Level". The same path gives the same
// map.
API LoadedMap *map_load(LoadedMap *path);

// The width of the map's picture, in pixels.
API double map_get_width(LoadedMap *map);

// The height of the map's picture, in pixels.
API double map_get_height(LoadedMap *map);

// From Tiled's JSON, with paths relative to the game. NULL with an error.
ENGINE LoadedMap *map_from_json(const char *text);

// What map_from_json was given, or NULL for a map from a file.
ENGINE const char *map_source(const LoadedMap *map);

// As JSON: see MapFile.
ENGINE const char *map_details(const LoadedMap *map);

// An LDtk project's levels as JSON, for memory_free. NULL with an error.
ENGINE char *map_list_levels(const char *path);

// From a stamp's tile, as one of its frames shows it, to its layer.
Affine map_place_tile_stamp(const LoadedMap *map, const MapStamp *stamp, const Tile *frame);
