// What the readers of maps share. Each function that fails records an error.
#pragma once

#include "formats/map/map_file.h"

#define MAP_WHITE ((Color){1, 1, 1, 1})

// Call it first.
bool building_start(MapFile *file);

// A copy that lasts as long as the map, or NULL.
const char *building_keep(MapFile *file, const char *text);

// A path for scripts. One that leaves the game, or is empty, stays as it was written.
json_t *building_path_value(const char *from, const char *path);

// Gives the image's number, from 1.
bool building_add_image(MapFile *file, const char *from, const char *path, int32_t transparent,
                        uint32_t *number);

// A visible layer with its group's settings, valid until the next is added. NULL on failure.
MapLayer *building_add_layer(MapFile *file, const char *name, MapLayerType type, uint32_t parent);

bool building_set_cell(MapFile *file, MapLayer *layer, int column, int row, uint32_t value);

bool building_add_stamp(MapFile *file, MapLayer *layer, const MapStamp *stamp);

// Makes an outline of the points from `first_point` on, as `place` moves them.
bool building_add_outline(MapFile *file, uint32_t first_point, const Affine *place,
                          MapOutline outline);

bool building_add_box_points(MapFile *file, double width, double height);

// Fails if a tile's number is past the limit.
bool building_check_tile(int64_t number);

// The details of a tile, made if it has none yet. NULL on failure.
json_t *building_tile_details(MapFile *file, uint32_t tile);

// Sets a member, taking over the value. A NULL value is a failure to make it.
bool building_put(json_t *object, const char *key, json_t *value);

// Adds `first_column`, `first_row`, `columns` and `rows` to a map's or a layer's details.
bool building_describe_cells(json_t *details, CellRange range);

// Makes `picture`, which is in the grid's space, start at 0, 0, and completes the details.
bool building_finish(MapFile *file, Box picture);
