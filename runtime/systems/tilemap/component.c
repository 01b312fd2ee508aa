// The kind: its properties, and the record that follows them.
#include "base/error.h"
#include "base/memory.h"
#include "systems/tilemap/render.h"
#include "systems/tilemap/solid_layers.h"
#include "systems/tilemap/tilemap.h"

void tilemap_first_settings(Slot slot, int layer, LayerSettings *settings) {
    const MapLayer *source = &tilemap_at(slot)->shown->file.layers.items[layer];
    *settings = (LayerSettings){source->is_visible, source->opacity, source->draw_layer};
}

void tilemap_reset(Slot slot) {
    Tilemap *tilemap = tilemap_at(slot);
    for (uint32_t i = 0; tilemap->shown && i < tilemap->shown->file.layers.count; i++) {
        cells_free(&tilemap->layers[i].changed);
        tilemap->layers[i].reach = tilemap->shown->layers[i].reach;
        tilemap_first_settings(slot, (int)i, &tilemap->layers[i].settings);
    }
    tilemap->revision = 0;
}

// Takes over `layers`.
static void show(Slot slot, LoadedMap *map, LayerState *layers) {
    Tilemap *tilemap = tilemap_at(slot);
    tilemap_reset(slot);
    memory_free(tilemap->layers);
    ASSET_HOLD(tilemap->shown, map);
    tilemap->layers = layers;
    tilemap_reset(slot);
}

// Makes the rest of the record agree with its properties, or fails and changes nothing.
static bool follow_properties(Slot slot) {
    Tilemap *tilemap = tilemap_at(slot);
    LoadedMap *map = asset_of(tilemap->map);
    bool is_new = map && map != tilemap->shown;
    LayerState *layers = is_new ? memory_new(map->file.layers.count * sizeof *layers) : NULL;
    SolidLayers solids = {0};
    if ((is_new && !layers) || (map && !solid_layers_choose(&solids, map, tilemap->solid))) {
        memory_free(layers);
        solid_layers_free(&solids);
        const char *path = map->asset.key;
        return path ? error_set("in '%s', %s", path, error_message()) : false;
    }
    if (map != tilemap->shown) {
        show(slot, map, layers);
    }
    solid_layers_free(&tilemap->solids);
    tilemap->solids = solids;
    tilemap->revision = 0;
    return true;
}

static void remove_tilemap(Slot slot) {
    show(slot, NULL, NULL);
    solid_layers_free(&tilemap_at(slot)->solids);
}

static bool update(double dt) {
    for (Slot slot = 1; slot < tilemap_kind.pool.end; slot++) {
        if (block_is_awake(component_owner(&tilemap_kind, slot))) {
            tilemap_at(slot)->time += dt;
        }
    }
    return true;
}

static const Property properties[] = {
    {ASSET_REF(Tilemap, map, map), .on_write = follow_properties,
     .doc = "The map, or its path. Nil shows nothing."},
    {STRINGS(Tilemap, solid), .on_write = follow_properties,
     .doc = "The names of the solid layers. \"layer:class\" takes only some of a layer's tiles."},
    {NUMBER(Tilemap, layer),
     .doc = "The draw layer of the map's layers that have none of their own."},
    {COLOR(Tilemap, color), .initial = {1, 1, 1, 1}, .doc = "Multiplies the map's colours."},
    {NUMBER(Tilemap, time), .maximum = INFINITY,
     .doc = "Seconds that its animated tiles have run."},
    {BOOLEAN(Tilemap, spawns), .initial = {1}, .on_write = follow_properties,
     .doc = "Whether objects whose class has a definition in blocks/ become blocks."},
    {0},
};

Kind tilemap_kind = {
    .properties = properties,
    .pool = POOL_OF(Tilemap),
    .update = update,
    .on_add = follow_properties,
    .on_remove = remove_tilemap,
    .list_drawables = render_list_layers,
};
