// What images, fonts and the like share: a count of users, a cache by path, and late freeing.
#pragma once

#include "base/api.h"
#include "base/map.h"
#include "base/pool.h"

ENGINE typedef struct Asset Asset;
ENGINE typedef struct AssetType AssetType;

struct AssetType {
    const char *name;
    // Makes and registers an asset from a normalized path. NULL if a path alone is not enough.
    Asset *(*load)(const char *path);
    void (*free)(Asset *asset);
    // For live reload: has what is loaded under the key show its files as they are now. If that
    // fails, the asset stays as it was. Without this function the key is only dropped from the
    // cache.
    bool (*renew)(const char *key);
    Map ids_by_key;
    // The frame in which each key's asset was last freed.
    Map freed_frames;
    size_t bytes;
};

// The first member of every asset's struct.
struct Asset {
    AssetType *type;
    // Its path, or another key that it is cached by. NULL if it is not cached.
    char *key;
    // All the memory that it holds, and the part of that which memory_new has not counted.
    size_t bytes;
    size_t outside_bytes;
    uint32_t id;
    uint32_t users;
    uint32_t last_used_frame;
    // It was loaded again soon after it was freed, so it is kept for longer this time.
    bool is_wanted_often;
    Asset *older;
    Asset *newer;
};

// Declares the asset type `Type`, which scripts see as an object with the methods `name_*`.
#define ASSET(Type, name) \
    typedef struct Type Type; \
    extern AssetType name##_asset_type

// Whether a path may stand for such an asset.
ENGINE bool asset_type_loads_paths(const AssetType *type);

// Takes over a new asset, without users, and counts `bytes` of memory held outside memory_new.
// On failure it frees the asset.
bool asset_register(Asset *asset, AssetType *type, const char *key, size_t bytes);

// Notes memory from memory_new that the asset holds, so that unused ones are freed in time.
void asset_add_weight(Asset *asset, size_t bytes);

// The cached asset, or NULL.
Asset *asset_find(AssetType *type, const char *key);

// The asset at a path, cached or loaded. Without a user it lasts until the frame ends, at least.
ENGINE Asset *asset_open(AssetType *type, const char *path);

// Both accept NULL. Releasing never frees, since queued draws may still need the asset.
ENGINE void asset_retain(Asset *asset);
ENGINE void asset_release(Asset *asset);

// Sets a pointer that counts as a user of its asset. Both may be NULL.
#define ASSET_HOLD(holder, asset) \
    (asset_retain((Asset *)(asset)), asset_release((Asset *)(holder)), (holder) = (asset))

extern Pool assets_by_id;

// NULL for 0.
static inline Asset *asset_by_id(uint32_t id) {
    return id ? ((Asset **)assets_by_id.records)[id] : NULL;
}

ENGINE uint32_t asset_id(const Asset *asset);
ENGINE const char *asset_key(const Asset *asset);
ENGINE double asset_bytes(const Asset *asset);

// What the assets of a type weigh together.
ENGINE double asset_type_bytes(const AssetType *type);

// Frees the unused assets that are due. docs/memory.md says when that is.
ENGINE void asset_collect(void);

// True inside asset_end_frame, when nothing can still be about to draw an unused asset.
extern bool asset_is_ending_frame;

// Call once the frame's draws are flushed.
ENGINE void asset_end_frame(void);
