#include "systems/tilemap/tilemap.h"

#include "base/error.h"
#include "systems/tilemap/layer_names.h"
#include "systems/transform/transform.h"

bool tilemap_wants_to_spawn(Slot slot) {
    const Tilemap *tilemap = tilemap_at(slot);
    return tilemap->spawns && tilemap->shown && tilemap->shown->file.has_objects_to_spawn;
}

LoadedMap *tilemap_shown(Slot slot) {
    if (!tilemap_at(slot)->shown) {
        error_set("the tilemap has no map");
    }
    return tilemap_at(slot)->shown;
}

int tilemap_find_layer(Slot slot, const char *name, int start) {
    const MapFile *file = &tilemap_at(slot)->shown->file;
    for (uint32_t i = (uint32_t)start; i < file->layers.count; i++) {
        if (layer_has_name(file, i, name, strlen(name))) {
            return (int)i;
        }
    }
    if (start == 0) {
        layer_reject_name(file, name);
    }
    return -1;
}

LayerSettings *tilemap_settings(Slot slot, int layer) {
    return &tilemap_at(slot)->layers[layer].settings;
}

static bool find_tiles(Slot slot, const char *name, uint32_t *layer) {
    return tilemap_shown(slot) && layer_find_tiles(&tilemap_at(slot)->shown->file, name, layer);
}

Status tilemap_get_tile(Self self, const char *layer, int column, int row, int *tile, bool *flip_x,
                        bool *flip_y, bool *flip_diagonal, bool *turn_120) {
    uint32_t index;
    if (!find_tiles(self, layer, &index)) {
        return false;
    }
    uint32_t value = cells_get(tilemap_cells(tilemap_at(self), index), column, row);
    *tile = (int)(value & CELL_TILE);
    *flip_x = value & CELL_FLIP_X;
    *flip_y = value & CELL_FLIP_Y;
    *flip_diagonal = value & CELL_FLIP_DIAGONAL;
    *turn_120 = value & CELL_TURN_120;
    return true;
}

static bool reject_tile(const MapLayer *layer, int64_t number) {
    return layer->value_limit
               ? error_set("the layer '%s' has no value %lld", layer->name, (long long)number)
               : error_set("the map's tilesets have no tile %lld", (long long)number);
}

Status tilemap_set_cell(Slot slot, int layer, int column, int row, uint32_t value) {
    Tilemap *tilemap = tilemap_at(slot);
    const MapLayer *source = &tilemap->shown->file.layers.items[layer];
    LayerState *state = &tilemap->layers[layer];
    const Tile *tile = tiles_in_cell(&tilemap->shown->tiles, source, value);
    CellRange extent = source->extent;
    value = value & CELL_TILE ? value : 0;
    if (source->type != MAP_LAYER_TILES || column < extent.left || column > extent.right ||
        row < extent.top || row > extent.bottom) {
        return error_set(
            "column %d, row %d is outside the layer '%s', which runs from %d, %d to %d, %d", column,
            row, source->name, extent.left, extent.top, extent.right, extent.bottom);
    }
    if (value && (!tile || (source->value_limit && (value & CELL_TILE) > source->value_limit))) {
        return reject_tile(source, value & CELL_TILE);
    }
    if (cells_get(tilemap_cells(tilemap, (uint32_t)layer), column, row) == value) {
        return true;
    }
    if (state->changed.chunks.count > MAP_CELL_LIMIT / (CHUNK_SIDE * CHUNK_SIDE)) {
        return error_set("the layer '%s' has more than the limit of %d cells", source->name,
                         MAP_CELL_LIMIT);
    }
    if (value) {
        state->reach = boxes_join(state->reach, tile_reach(tile, &source->grid, value));
    }
    for (uint32_t i = 0; i < tilemap->solids.count; i++) {
        if (tilemap->solids.items[i].layer == (uint32_t)layer) {
            tilemap->revision = 0;
        }
    }
    return (state->changed.original || cells_copy(&state->changed, &source->cells)) &&
           cells_set(&state->changed, column, row, value);
}

Status tilemap_set_tile(Self self, const char *layer, int column, int row, int tile, bool flip_x,
                        bool flip_y, bool flip_diagonal, bool turn_120) {
    uint32_t index;
    if (!find_tiles(self, layer, &index)) {
        return false;
    }
    if ((uint32_t)tile > CELL_TILE) {
        return reject_tile(&tilemap_at(self)->shown->file.layers.items[index], tile);
    }
    uint32_t flips = (flip_x ? CELL_FLIP_X : 0) | (flip_y ? CELL_FLIP_Y : 0) |
                     (flip_diagonal ? CELL_FLIP_DIAGONAL : 0) | (turn_120 ? CELL_TURN_120 : 0);
    return tilemap_set_cell(self, (int)index, column, row, (uint32_t)tile | flips);
}

bool tilemap_next_change(Slot slot, int layer, CellChange *change) {
    const uint32_t area = CHUNK_SIDE * CHUNK_SIDE;
    const Cells *cells = &tilemap_at(slot)->layers[layer].changed;
    while (change->next_place / area < cells->chunks.count) {
        uint32_t place = change->next_place;
        if (cells_shares_chunk(cells, place / area)) {
            change->next_place += area;
            continue;
        }
        const Chunk *chunk = cells->chunks.items[place / area];
        change->next_place++;
        change->column = chunk->column + (int)(place % CHUNK_SIDE);
        change->row = chunk->row + (int)(place % area / CHUNK_SIDE);
        change->value = chunk_value(chunk, change->column, change->row);
        if (change->value != cells_get(cells->original, change->column, change->row)) {
            return true;
        }
    }
    return false;
}

// The grid of a layer, or of the map if `name` is NULL, and the way from its space to the world's.
static const Grid *find_grid(Slot slot, const char *name, Affine *to_world) {
    uint32_t index = 0;
    if (!tilemap_shown(slot) || (name && !find_tiles(slot, name, &index))) {
        return NULL;
    }
    const MapFile *file = &tilemap_at(slot)->shown->file;
    Point offset = name ? file->layers.items[index].offset : file->origin;
    Affine world = transform_world(component_owner(&tilemap_kind, slot));
    *to_world = affine_after_move(&world, offset.x, offset.y);
    return name ? &file->layers.items[index].grid : &file->grid;
}

Status tilemap_to_cell(Self self, double x, double y, const char *layer, int *column, int *row) {
    Affine to_world;
    const Grid *grid = find_grid(self, layer, &to_world);
    if (grid) {
        grid_cell_at(grid, affine_undo(&to_world, x, y), column, row);
    }
    return grid != NULL;
}

Status tilemap_to_world(Self self, int column, int row, const char *layer, double *x, double *y) {
    Affine to_world;
    const Grid *grid = find_grid(self, layer, &to_world);
    if (grid) {
        Point corner = grid_corner(grid, column, row);
        Point center =
            affine_apply(&to_world, corner.x + grid->width / 2.0, corner.y + grid->height / 2.0);
        *x = center.x;
        *y = center.y;
    }
    return grid != NULL;
}
