// A map's tiles, by number, and how each lies in its cell.
#pragma once

#include "formats/map/map_file.h"
#include "gfx/picture.h"

typedef struct Tile Tile;

// How a tile looks at one moment, in one layer.
typedef struct TileLook {
    // Tells whether the rest is still true.
    uint64_t number;
    // The tile itself, or its animation's frame.
    const Tile *frame;
    Cutout cutout;
    // Where the cutout lies when it is not flipped, measured from the cell's corner.
    Box box;
    Tint tint;
} TileLook;

struct Tile {
    const MapTileset *tileset;
    // Never NULL.
    const MapTile *facts;
    // NULL for a colour.
    const Image *image;
    double region[4];
    // Around its image and its collision shapes, in the image's space.
    Box extent;
    // Its collision shapes, once they have been split.
    Span pieces;
    TileLook look;
};

typedef struct Tiles {
    // Retained. As the file numbers them, less one.
    ARRAY(Image *) images;
    ARRAY(Tile) list;
    // Each number's place in `list`, from 1, or 0.
    ARRAY(uint32_t) places;
} Tiles;

// Opens the images. On failure the caller still frees the tiles.
bool tiles_build(Tiles *tiles, const MapFile *file);

void tiles_free(Tiles *tiles);

// NULL if no tileset has the number.
static inline Tile *tiles_find(const Tiles *tiles, uint32_t number) {
    uint32_t place = number < tiles->places.capacity ? tiles->places.items[number] : 0;
    return place ? &tiles->list.items[place - 1] : NULL;
}

// The tile for what a cell of the layer holds, or NULL.
static inline Tile *tiles_in_cell(const Tiles *tiles, const MapLayer *layer, uint32_t value) {
    return tiles_find(tiles, (value & CELL_TILE) + layer->tile_base);
}

// What an animated tile shows after some seconds; any other tile is its own frame.
const Tile *tiles_frame_at(const Tiles *tiles, const MapFile *file, const Tile *tile, double time);

// From the frame's image to a box of that size at 0, 0, with the flips in a cell's `value`.
Affine tile_in_box(const Tile *frame, const Grid *grid, uint32_t value, double width,
                   double height);

// The same, to where a cell draws the tile, measured from the cell's corner.
Affine tile_in_cell(const Tile *tile, const Tile *frame, const Grid *grid, uint32_t value);

// Around the cell, the tile and its shapes, measured from the cell's corner.
Box tile_reach(const Tile *tile, const Grid *grid, uint32_t value);
