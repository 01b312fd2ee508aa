// A tilemap's record: its properties, and what it has changed in the map that it shares.
#pragma once

#include "systems/tilemap/map.h"
#include "systems/world/component.h"

// Shows a map from Tiled or LDtk, with the top left of its picture at the block.
KIND(tilemap);

// What scripts may change in a layer. NaN is no draw layer.
ENGINE typedef struct LayerSettings {
    bool is_visible;
    double opacity;
    double draw_layer;
} LayerSettings;

typedef struct LayerState {
    LayerSettings settings;
    // Made when its first cell is changed.
    Cells changed;
    // As in LoadedLayer, with the changed cells.
    Box reach;
} LayerState;

typedef struct SolidLayer {
    uint32_t layer;
    // Whether each of the map's tiles is solid in it, by place. NULL if all are.
    bool *chosen;
} SolidLayer;

typedef ARRAY(SolidLayer) SolidLayers;

typedef struct Tilemap {
    AssetRef map;
    List *solid;
    double layer;
    Tuple color;
    double time;
    bool spawns;

    // The map that the rest is for, retained.
    LoadedMap *shown;
    LayerState *layers;
    SolidLayers solids;
    // 0 once its solids have changed, until someone asks.
    uint64_t revision;
    // As they were when it was given.
    Affine world;
    Box bounds;
} Tilemap;

static inline Tilemap *tilemap_at(Slot slot) {
    return pool_record(&tilemap_kind.pool, slot);
}

static inline const Cells *tilemap_cells(const Tilemap *tilemap, uint32_t layer) {
    const Cells *changed = &tilemap->layers[layer].changed;
    return changed->original ? changed : &tilemap->shown->file.layers.items[layer].cells;
}

// NULL unless what the cell holds is solid.
static inline const Tile *tilemap_solid_tile(const Tilemap *tilemap, const SolidLayer *solid_layer,
                                             uint32_t value) {
    const LoadedMap *map = tilemap->shown;
    if (!value) {
        return NULL;
    }
    const Tile *tile =
        tiles_in_cell(&map->tiles, &map->file.layers.items[solid_layer->layer], value);
    bool is_chosen = !solid_layer->chosen || solid_layer->chosen[tile - map->tiles.list.items];
    return is_chosen && !tile->facts->is_passable ? tile : NULL;
}
