#include "base/asset.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/pool.h"

enum {
    SPARE_FRAMES = 600,
    SPARE_BYTES = 64 << 20,
};

bool asset_is_ending_frame;

static Pool assets_by_id = POOL_OF(Asset *);
static uint64_t frame;

// Assets without users, in the order in which they will be freed.
static Asset *oldest;
static Asset *newest;
static size_t unused_bytes;

static void list_as_unused(Asset *asset) {
    // Nobody can ask for an uncached asset again, so it goes first.
    asset->older = asset->key ? newest : NULL;
    asset->newer = asset->key ? NULL : oldest;
    *(asset->older ? &asset->older->newer : &oldest) = asset;
    *(asset->newer ? &asset->newer->older : &newest) = asset;
    asset->last_used_frame = frame;
    unused_bytes += asset->bytes;
}

static void unlist(Asset *asset) {
    *(asset->older ? &asset->older->newer : &oldest) = asset->newer;
    *(asset->newer ? &asset->newer->older : &newest) = asset->older;
    unused_bytes -= asset->bytes;
}

static void destroy(Asset *asset) {
    if (asset->key) {
        map_remove(&asset->type->ids_by_key, asset->key);
        memory_free(asset->key);
    }
    if (asset->id) {
        pool_give_back(&assets_by_id, asset->id);
    }
    memory_count(-(ptrdiff_t)asset->outside_bytes);
    asset->type->free(asset);
}

bool asset_register(Asset *asset, AssetType *type, const char *key, size_t bytes) {
    *asset = (Asset){
        .type = type, .bytes = bytes, .outside_bytes = bytes, .id = pool_take(&assets_by_id)};
    memory_count((ptrdiff_t)bytes);
    bool registered = asset->id != 0;
    if (registered && key) {
        asset->key = memory_copy_string(key);
        registered = asset->key && map_set(&type->ids_by_key, key, asset->id);
    }
    if (!registered) {
        destroy(asset);
        return false;
    }
    *(Asset **)pool_record(&assets_by_id, asset->id) = asset;
    list_as_unused(asset);
    return true;
}

void asset_add_weight(Asset *asset, size_t bytes) {
    asset->bytes += bytes;
    unused_bytes += asset->users == 0 ? bytes : 0;
}

Asset *asset_find(AssetType *type, const char *key) {
    const uint32_t *id = map_find(&type->ids_by_key, key);
    Asset *asset = id ? asset_by_id(*id) : NULL;
    if (asset && asset->users == 0) {
        unlist(asset);
        list_as_unused(asset);
    }
    return asset;
}

Asset *asset_open(AssetType *type, const char *path) {
    if (!type->load) {
        error_set("expected a %s, not a string", type->name);
        return NULL;
    }
    Asset *asset = asset_find(type, path);
    char normal[PATH_SIZE];
    if (asset || !path_normalize(path, normal)) {
        return asset;
    }
    asset = asset_find(type, normal);
    return asset ? asset : type->load(normal);
}

void asset_retain(Asset *asset) {
    if (asset && asset->users++ == 0) {
        unlist(asset);
    }
}

void asset_release(Asset *asset) {
    if (asset && --asset->users == 0) {
        list_as_unused(asset);
    }
}

Asset *asset_by_id(uint32_t id) {
    return id ? *(Asset **)pool_record(&assets_by_id, id) : NULL;
}

uint32_t asset_id(const Asset *asset) {
    return asset->id;
}

const char *asset_key(const Asset *asset) {
    return asset->key;
}

double asset_bytes(const Asset *asset) {
    return (double)asset->bytes;
}

static bool is_due(const Asset *asset) {
    uint64_t idle_frames = frame - asset->last_used_frame;
    return !asset->key || idle_frames > SPARE_FRAMES ||
           (idle_frames > 0 && unused_bytes > SPARE_BYTES);
}

void asset_collect(void) {
    while (oldest && is_due(oldest)) {
        Asset *asset = oldest;
        unlist(asset);
        destroy(asset);
    }
}

void asset_end_frame(void) {
    asset_is_ending_frame = true;
    asset_collect();
    asset_is_ending_frame = false;
    frame++;
}
