#include "systems/tilemap/solid_layers.h"

#include "base/error.h"
#include "base/memory.h"
#include "systems/tilemap/layer_names.h"

#include <stdio.h>

// `base` gives what the pieces take from their object.
static bool add_tile_shapes(Pieces *pieces, const MapFile *file, const Tile *tile,
                            const Affine *place, MapOutline base) {
    for (uint32_t i = 0; i < tile->facts->outlines.count; i++) {
        MapOutline outline = file->outlines.items[tile->facts->outlines.first + i];
        outline.is_one_way |= base.is_one_way;
        outline.is_spawned = base.is_spawned;
        if (!pieces_add(pieces, file, outline, place)) {
            return error_set("tileset '%s', tile %u: %s", tile->tileset->name, tile->facts->id,
                             error_message());
        }
    }
    return true;
}

static bool split_tiles(LoadedMap *map) {
    pieces_free(&map->pieces);
    for (uint32_t i = 0; i < map->tiles.list.count; i++) {
        Tile *tile = &map->tiles.list.items[i];
        uint32_t first = map->pieces.list.count;
        if (!add_tile_shapes(&map->pieces, &map->file, tile, &AFFINE_IDENTITY, (MapOutline){0})) {
            return false;
        }
        tile->pieces = (Span){first, map->pieces.list.count - first};
    }
    return true;
}

static bool split_object(const LoadedMap *map, const MapLayer *layer, MapOutline outline,
                         Pieces *pieces) {
    const MapStamp *stamp = outline.stamp ? &layer->stamps.items[outline.stamp - 1] : NULL;
    const Tile *tile = stamp ? tiles_find(&map->tiles, stamp->tile & CELL_TILE) : NULL;
    if (tile && tile->facts->is_passable) {
        return true;
    }
    if (tile && tile->facts->outlines.count > 0) {
        Affine place = map_place_tile_stamp(map, stamp, tile);
        return add_tile_shapes(pieces, &map->file, tile, &place, outline);
    }
    return pieces_add(pieces, &map->file, outline, &AFFINE_IDENTITY);
}

static bool split_objects(const LoadedMap *map, const MapLayer *layer, LoadedLayer *loaded) {
    Pieces *pieces = &loaded->pieces;
    pieces_free(pieces);
    box_tree_free(&loaded->piece_tree);
    bool is_done = true;
    for (uint32_t i = 0; is_done && i < layer->outlines.count; i++) {
        is_done =
            split_object(map, layer, map->file.outlines.items[layer->outlines.items[i]], pieces);
    }
    for (uint32_t i = 0; is_done && i < pieces->list.count; i++) {
        Span points = pieces->list.items[i].points;
        Box bounds = box_around(pieces->points.items + points.first, points.count);
        is_done = box_tree_add(&loaded->piece_tree, bounds, i);
    }
    return is_done && box_tree_finish(&loaded->piece_tree);
}

static bool split_shapes(LoadedMap *map, uint32_t index) {
    const MapLayer *layer = &map->file.layers.items[index];
    LoadedLayer *loaded = &map->layers[index];
    if (layer->type == MAP_LAYER_TILES) {
        map->has_pieces = map->has_pieces || split_tiles(map);
        return map->has_pieces;
    }
    loaded->has_pieces = loaded->has_pieces || split_objects(map, layer, loaded);
    return loaded->has_pieces || error_set("layer '%s': %s", layer->name, error_message());
}

// The name may also be that of one of the layer's groups.
static bool is_named(const MapFile *file, uint32_t layer, const char *name, size_t length) {
    uint32_t place = layer + 1;
    while (place && !layer_has_name(file, place - 1, name, length)) {
        place = file->layers.items[place - 1].parent;
    }
    return place != 0;
}

// `choice` is a class, or what a cell holds.
static bool choose_tiles(SolidLayer *solid, const LoadedMap *map, const char *choice) {
    const MapLayer *layer = &map->file.layers.items[solid->layer];
    const Tiles *tiles = &map->tiles;
    bool is_found = false;
    for (uint32_t number = 1; number < tiles->places.capacity; number++) {
        const Tile *tile = tiles_in_cell(tiles, layer, number);
        char digits[16];
        if (!tile || (layer->value_limit && number > layer->value_limit)) {
            continue;
        }
        snprintf(digits, sizeof digits, "%u", number);
        if (strcmp(choice, tile->facts->class_name) == 0 || strcmp(choice, digits) == 0) {
            solid->chosen[tile - tiles->list.items] = true;
            is_found = true;
        }
    }
    return is_found || error_set("the layer '%s' has no tile or value '%s'", layer->name, choice);
}

static bool choose_in_layer(SolidLayers *solids, LoadedMap *map, uint32_t layer,
                            const char *choice) {
    uint32_t place = 0;
    while (place < solids->count && solids->items[place].layer != layer) {
        place++;
    }
    if (place == solids->count) {
        if (!split_shapes(map, layer) || !ARRAY_PUSH(*solids, ((SolidLayer){layer, NULL}))) {
            return false;
        }
        solids->items[place].chosen = choice ? memory_new(map->tiles.list.count) : NULL;
        if (choice && !solids->items[place].chosen) {
            return false;
        }
    }
    SolidLayer *solid = &solids->items[place];
    if (!choice) {
        memory_free(solid->chosen);
        solid->chosen = NULL;
    }
    return !solid->chosen || choose_tiles(solid, map, choice);
}

// Adds the layers that the first `length` bytes name. After them may come ":" and a choice.
static bool choose_named(SolidLayers *solids, LoadedMap *map, const char *name, size_t length,
                         bool *is_found) {
    const char *choice = name[length] ? name + length + 1 : NULL;
    for (uint32_t i = 0; i < map->file.layers.count; i++) {
        MapLayerType type = map->file.layers.items[i].type;
        if (is_named(&map->file, i, name, length)) {
            bool can_be_solid = type == MAP_LAYER_TILES || (type == MAP_LAYER_OBJECTS && !choice);
            *is_found |= can_be_solid || type == MAP_LAYER_GROUP;
            if (can_be_solid && !choose_in_layer(solids, map, i, choice)) {
                return false;
            }
        }
    }
    return true;
}

bool solid_layers_choose(SolidLayers *solids, LoadedMap *map, const List *names) {
    const char *name = list_text(names);
    for (uint32_t i = 0; names && i < names->count; i++, name = list_next_text(name)) {
        const char *colon = strrchr(name, ':');
        bool is_found = false;
        if (!choose_named(solids, map, name, strlen(name), &is_found)) {
            return false;
        }
        if (!is_found && colon &&
            !choose_named(solids, map, name, (size_t)(colon - name), &is_found)) {
            return false;
        }
        if (!is_found) {
            // It fails too, and says why.
            uint32_t layer;
            return layer_find_tiles(&map->file, name, &layer);
        }
    }
    return true;
}

void solid_layers_free(SolidLayers *solids) {
    for (uint32_t i = 0; i < solids->count; i++) {
        memory_free(solids->items[i].chosen);
    }
    memory_free(solids->items);
    *solids = (SolidLayers){0};
}
