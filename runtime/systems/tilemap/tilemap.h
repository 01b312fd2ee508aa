// What scripts do with a tilemap's cells and layers. Columns and rows count from 0, as in Tiled.
#pragma once

#include "systems/tilemap/state.h"

// The number of the tile in a cell, or an IntGrid's value, and its flips. 0 for an empty cell, and
// outside the map.
API Status tilemap_get_tile(Self self, const char *layer, int column, int row, int *tile,
                            bool *flip_x, bool *flip_y, bool *flip_diagonal, bool *turn_120);

// Changes a cell of this tilemap alone. 0 or nil empties it.
API Status tilemap_set_tile(Self self, const char *layer, int column, int row, int tile OR(0),
                            bool flip_x OR(false), bool flip_y OR(false),
                            bool flip_diagonal OR(false), bool turn_120 OR(false));

// The cell at a point of the world. Name the layer if it has an offset or a grid of its own.
API Status tilemap_to_cell(Self self, double x, double y, const char *layer OR(NULL), int *column,
                           int *row);

// The point of the world at the centre of a cell.
API Status tilemap_to_world(Self self, int column, int row, const char *layer OR(NULL), double *x,
                            double *y);

ENGINE bool tilemap_wants_to_spawn(Slot slot);

// The rest take layers by their places in the map's details, from 0.

// NULL with an error if it has no map.
ENGINE LoadedMap *tilemap_shown(Slot slot);

// The first layer from `start` on that has the name. -1 if there is none, with an error if the map
// has none at all.
ENGINE int tilemap_find_layer(Slot slot, const char *name, int start);

ENGINE LayerSettings *tilemap_settings(Slot slot, int layer);

// As the map's file has them.
ENGINE void tilemap_first_settings(Slot slot, int layer, LayerSettings *settings);

// `value` is a tile with its flips, as Tiled stores it.
ENGINE Status tilemap_set_cell(Slot slot, int layer, int column, int row, uint32_t value);

// A walk over the cells of a layer that differ from the file's. Start with a zeroed one.
ENGINE typedef struct CellChange {
    uint32_t next_place;
    int column, row;
    uint32_t value;
} CellChange;

// False when there are no more.
ENGINE bool tilemap_next_change(Slot slot, int layer, CellChange *change);

// Makes its cells and layers as the file has them.
ENGINE void tilemap_reset(Slot slot);
