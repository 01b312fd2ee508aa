// Isometric cells of an odd size fall between pixels. Tiled rounds every other line of them its own
// way, which depends on the cell at which its renderer starts.
#pragma once

#include "systems/tilemap/tiles.h"

// What decides that cell. A zeroed one is for a layer without tiles.
typedef struct OddCells {
    double longest_side;
    Point furthest_offset;
    // To add to the corners of cells whose column plus row is even, and odd.
    Point nudges[2];
} OddCells;

// Call it for each tile that the layer uses.
void odd_cells_count(OddCells *odd, const Tile *tile);

// Sets the nudges, which are none in any other kind of layer.
void odd_cells_finish(OddCells *odd, const MapFile *file, const MapLayer *layer);
