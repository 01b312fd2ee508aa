#include "systems/tilemap/reloading.h"

#include "base/error.h"
#include "base/renewal.h"
#include "systems/tilemap/solid_layers.h"

static bool shows(Slot slot, const Asset *map) {
    return component_owner(&tilemap_kind, slot) && (const Asset *)tilemap_at(slot)->shown == map;
}

static bool fits(Slot slot, LoadedMap *map) {
    SolidLayers solids = {0};
    bool has_layers = solid_layers_choose(&solids, map, tilemap_at(slot)->solid);
    solid_layers_free(&solids);
    return has_layers ||
           error_set("in '%s', %s", tilemap_at(slot)->shown->asset.key, error_message());
}

// Drops all that the tilemap has worked out from its map, which its property still holds.
static void let_go(Slot slot) {
    AssetRef map = tilemap_at(slot)->map;
    tilemap_at(slot)->map = 0;
    component_confirm(&tilemap_kind.properties[0], slot);
    tilemap_at(slot)->map = map;
}

static bool take_over(Asset *map, Asset *fresh) {
    for (Slot slot = 1; slot < tilemap_kind.pool.end; slot++) {
        if (shows(slot, map) && !fits(slot, (LoadedMap *)fresh)) {
            return false;
        }
    }
    for (Slot slot = 1; slot < tilemap_kind.pool.end; slot++) {
        if (shows(slot, map)) {
            let_go(slot);
        }
    }
    renewal_swap(map, fresh, sizeof(LoadedMap));
    component_refresh_users(map);
    return true;
}

Status reloading_renew_map(const char *key) {
    return renewal_load(&map_asset_type, key, take_over);
}
