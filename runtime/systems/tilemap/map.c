#include "systems/tilemap/map.h"

#include "base/error.h"
#include "base/memory.h"
#include "formats/ldtk/ldtk.h"
#include "formats/tiled/tiled.h"

#include <stdlib.h>
#include <string.h>

static void free_map(Asset *asset) {
    LoadedMap *map = (LoadedMap *)asset;
    for (uint32_t i = 0; map->layers && i < map->file.layers.count; i++) {
        memory_free(map->layers[i].stamps);
        box_tree_free(&map->layers[i].stamp_tree);
        box_tree_free(&map->layers[i].piece_tree);
        pieces_free(&map->layers[i].pieces);
    }
    memory_free(map->layers);
    pieces_free(&map->pieces);
    tiles_free(&map->tiles);
    map_file_free(&map->file);
    free(map->details);
    memory_free(map->source);
    memory_free(map);
}

// Also checks that each cell's tile exists.
static bool measure_cells(LoadedMap *map, const MapLayer *layer, LoadedLayer *loaded) {
    // Most cells repeat a value that was met lately.
    uint32_t measured[1024] = {0};
    for (uint32_t i = 0; i < layer->cells.chunks.count; i++) {
        const Chunk *chunk = layer->cells.chunks.items[i];
        for (int place = 0; place < CHUNK_SIDE * CHUNK_SIDE; place++) {
            uint32_t value = chunk->values[place / CHUNK_SIDE][place % CHUNK_SIDE];
            uint32_t *known = &measured[(value ^ value >> 22) % COUNT_OF(measured)];
            if (!value || *known == value) {
                continue;
            }
            const Tile *tile = tiles_in_cell(&map->tiles, layer, value);
            if (!tile) {
                return error_set("column %d, row %d has the tile %u, which is in no tileset",
                                 chunk->column + place % CHUNK_SIDE,
                                 chunk->row + place / CHUNK_SIDE, value & CELL_TILE);
            }
            loaded->reach = boxes_join(loaded->reach, tile_reach(tile, &layer->grid, value));
            odd_cells_count(&loaded->odd_cells, tile);
            *known = value;
        }
    }
    odd_cells_finish(&loaded->odd_cells, &map->file, layer);
    return true;
}

Affine map_place_tile_stamp(const LoadedMap *map, const MapStamp *stamp, const Tile *frame) {
    Affine in_box = tile_in_box(frame, &map->file.grid, stamp->tile, stamp->width, stamp->height);
    return affine_multiply(&stamp->place, &in_box);
}

static int compare_depths(const void *first, const void *second) {
    const MapStamp *a = *(const MapStamp *const *)first;
    const MapStamp *b = *(const MapStamp *const *)second;
    int order = (a->depth > b->depth) - (a->depth < b->depth);
    return order ? order : (a > b) - (a < b);
}

static bool index_stamp(const LoadedMap *map, LoadedLayer *loaded, uint32_t place) {
    const MapStamp *stamp = loaded->stamps[place];
    Box box = affine_bounds(&stamp->place, (Box){0, 0, stamp->width, stamp->height});
    if (stamp->tile) {
        const Tile *tile = tiles_find(&map->tiles, stamp->tile & CELL_TILE);
        if (!tile) {
            return error_set("an object has the tile %u, which is in no tileset",
                             stamp->tile & CELL_TILE);
        }
        Affine to_layer = map_place_tile_stamp(map, stamp, tile);
        box = boxes_join(box, affine_bounds(&to_layer, tile->extent));
    }
    return box_tree_add(&loaded->stamp_tree, box, place);
}

static bool index_stamps(const LoadedMap *map, const MapLayer *layer, LoadedLayer *loaded) {
    uint32_t count = layer->stamps.count;
    loaded->stamps = memory_new(count * sizeof(MapStamp *));
    if (!loaded->stamps) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        loaded->stamps[i] = &layer->stamps.items[i];
    }
    qsort(loaded->stamps, count, sizeof(MapStamp *), compare_depths);
    bool is_done = true;
    for (uint32_t i = 0; is_done && i < count; i++) {
        is_done = index_stamp(map, loaded, i);
    }
    return is_done && box_tree_finish(&loaded->stamp_tree);
}

static bool prepare_layers(LoadedMap *map) {
    map->layers = memory_new(map->file.layers.count * sizeof *map->layers);
    for (uint32_t i = 0; map->layers && i < map->file.layers.count; i++) {
        const MapLayer *layer = &map->file.layers.items[i];
        LoadedLayer *loaded = &map->layers[i];
        loaded->reach = (Box){0, 0, layer->grid.width, layer->grid.height};
        if (!measure_cells(map, layer, loaded) || !index_stamps(map, layer, loaded)) {
            return error_set("layer '%s': %s", layer->name, error_message());
        }
    }
    return map->layers != NULL;
}

// Text takes a tenth of the memory that the values do.
static bool pack_details(LoadedMap *map) {
    map->details = json_dumps(map->file.details, JSON_COMPACT);
    json_decref(map->file.details);
    map->file.details = NULL;
    return map->details || error_set("out of memory");
}

// Takes over a map whose file has been read, or has failed to be.
static LoadedMap *complete(LoadedMap *map, bool is_read, const char *path) {
    if (!is_read || !tiles_build(&map->tiles, &map->file) || !prepare_layers(map) ||
        !pack_details(map)) {
        free_map(&map->asset);
        return NULL;
    }
    size_t bytes = strlen(map->details);
    return asset_register(&map->asset, &map_asset_type, path, bytes) ? map : NULL;
}

static bool read_any(MapFile *file, const char *path) {
    const char *mark = strrchr(path, '#');
    char project[PATH_SIZE];
    snprintf(project, sizeof project, "%.*s", mark ? (int)(mark - path) : 0, path);
    if (path_has_extension(project, "ldtk")) {
        return ldtk_read(file, project, path + strlen(project) + 1);
    }
    if (path_has_extension(path, "ldtkl")) {
        return error_set("an LDtk level is loaded through its project, as 'world.ldtk#Level'");
    }
    return path_has_extension(path, "ldtk") ? ldtk_read(file, path, "") : tiled_read(file, path);
}

static Asset *load_map(const char *path) {
    LoadedMap *map = memory_new(sizeof *map);
    map = map ? complete(map, read_any(&map->file, path), path) : NULL;
    if (!map) {
        error_set("can't load the map '%s': %s", path, error_message());
    }
    return (Asset *)map;
}

AssetType map_asset_type = {.name = "map", .load = load_map, .free = free_map};

LoadedMap *map_from_json(const char *text) {
    LoadedMap *map = memory_new(sizeof *map);
    if (!map) {
        return NULL;
    }
    map->source = memory_copy_string(text);
    return complete(map, map->source && tiled_read_text(&map->file, text, strlen(text)), NULL);
}

// The binding has already turned the path into a map.
LoadedMap *map_load(LoadedMap *path) {
    return path;
}

double map_get_width(LoadedMap *map) {
    return map->file.width;
}

double map_get_height(LoadedMap *map) {
    return map->file.height;
}

const char *map_source(const LoadedMap *map) {
    return map->source;
}

const char *map_details(const LoadedMap *map) {
    return map->details;
}

char *map_list_levels(const char *path) {
    json_t *levels = ldtk_list_levels(path);
    size_t size = json_dumpb(levels, NULL, 0, JSON_COMPACT);
    char *text = levels ? memory_new(size + 1) : NULL;
    if (text) {
        json_dumpb(levels, text, size, JSON_COMPACT);
    } else {
        error_set("can't load the project '%s': %s", path, error_message());
    }
    json_decref(levels);
    return text;
}
