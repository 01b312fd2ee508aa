#include "base/renewal.h"

#include "base/memory.h"

// It is freed as soon as it has no users.
static void uncache(Asset *asset) {
    asset_retain(asset);
    map_remove(&asset->type->ids_by_key, asset->key);
    memory_free(asset->key);
    asset->key = NULL;
    asset_release(asset);
}

void renewal_forget(AssetType *type, const char *key) {
    Asset *asset = asset_find(type, key);
    if (asset) {
        uncache(asset);
    }
}

Status renewal_run(AssetType *type, const char *key) {
    if (type->renew) {
        return type->renew(key);
    }
    renewal_forget(type, key);
    return true;
}

bool renewal_load(AssetType *type, const char *key, bool (*take_over)(Asset *asset, Asset *fresh)) {
    Asset *asset = asset_find(type, key);
    if (!asset) {
        return true;
    }
    asset_retain(asset);
    map_remove(&type->ids_by_key, key);
    Asset *fresh = asset_open(type, key);
    asset_retain(fresh);
    if (fresh) {
        uncache(fresh);
    }
    bool is_renewed =
        map_set(&type->ids_by_key, key, asset->id) && fresh && take_over(asset, fresh);
    asset_release(fresh);
    asset_release(asset);
    return is_renewed;
}

static void swap_bytes(void *first, void *second, size_t size) {
    char *a = first;
    char *b = second;
    for (size_t i = 0; i < size; i++) {
        char kept = a[i];
        a[i] = b[i];
        b[i] = kept;
    }
}

void renewal_swap(Asset *asset, Asset *fresh, size_t size) {
    swap_bytes(asset + 1, fresh + 1, size - sizeof *asset);
    swap_bytes(&asset->bytes, &fresh->bytes, sizeof asset->bytes);
    swap_bytes(&asset->outside_bytes, &fresh->outside_bytes, sizeof asset->outside_bytes);
}
