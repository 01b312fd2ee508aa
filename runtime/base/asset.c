#include "base/asset.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/origins.h"
#include "base/path.h"

enum {
    // Enough for what is drawn by its path in every frame, and for one level following another.
    GRACE_FRAMES = 1,
    SPARE_FRAMES = 600,
    SPARE_BYTES = 64 << 20,
    // Keys may have no end: a font's holds its size, which a game can animate.
    FREED_NOTE_LIMIT = 1 << 14,
};

bool asset_is_ending_frame;

Pool assets_by_id = POOL_OF(Asset *);
static uint32_t frame;

// Assets without users, in the order in which they will be freed.
typedef struct Queue {
    Asset *oldest;
    Asset *newest;
    size_t bytes;
} Queue;

static Queue going_soon;
static Queue spare;

static Queue *queue_of(const Asset *asset) {
    return asset->is_wanted_often ? &spare : &going_soon;
}

static void list_as_unused(Asset *asset) {
    Queue *queue = queue_of(asset);
    // Nobody can ask for an uncached asset again, so it goes first.
    asset->older = asset->key ? queue->newest : NULL;
    asset->newer = asset->key ? NULL : queue->oldest;
    *(asset->older ? &asset->older->newer : &queue->oldest) = asset;
    *(asset->newer ? &asset->newer->older : &queue->newest) = asset;
    asset->last_used_frame = frame;
    queue->bytes += asset->bytes;
}

static void unlist(Asset *asset) {
    Queue *queue = queue_of(asset);
    *(asset->older ? &asset->older->newer : &queue->oldest) = asset->newer;
    *(asset->newer ? &asset->newer->older : &queue->newest) = asset->older;
    queue->bytes -= asset->bytes;
}

// Without its note, an asset is only loaded once more.
static void note_freed(const Asset *asset) {
    Map *notes = &asset->type->freed_frames;
    if (notes->count == FREED_NOTE_LIMIT) {
        map_clear(notes);
    }
    map_set(notes, asset->key, frame);
}

static void destroy(Asset *asset) {
    if (asset->key) {
        map_remove(&asset->type->ids_by_key, asset->key);
        note_freed(asset);
        memory_free(asset->key);
    }
    if (asset->id) {
        pool_give_back(&assets_by_id, asset->id);
    }
    memory_count(-(ptrdiff_t)asset->outside_bytes);
    asset->type->bytes -= asset->bytes;
    asset->type->free(asset);
}

bool asset_register(Asset *asset, AssetType *type, const char *key, size_t bytes) {
    *asset = (Asset){
        .type = type, .bytes = bytes, .outside_bytes = bytes, .id = pool_take(&assets_by_id)};
    memory_count((ptrdiff_t)bytes);
    type->bytes += bytes;
    bool registered = asset->id != 0;
    if (registered && key) {
        const uint32_t *freed_frame = map_find(&type->freed_frames, key);
        asset->is_wanted_often = freed_frame && frame - *freed_frame <= SPARE_FRAMES;
        asset->key = memory_copy_string(key);
        registered = asset->key && map_set(&type->ids_by_key, key, asset->id);
    }
    if (!registered) {
        destroy(asset);
        return false;
    }
    *(Asset **)pool_record(&assets_by_id, asset->id) = asset;
    list_as_unused(asset);
    // Not every asset is loaded by asset_open.
    origins_note_for(ORIGIN_SCOPE(type, key), key);
    return true;
}

void asset_add_weight(Asset *asset, size_t bytes) {
    asset->bytes += bytes;
    asset->type->bytes += bytes;
    queue_of(asset)->bytes += asset->users == 0 ? bytes : 0;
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

static Asset *load(AssetType *type, const char *key) {
    OriginScope outer = origins_enter(ORIGIN_SCOPE(type, key));
    Asset *asset = type->load(key);
    origins_leave(outer);
    return asset;
}

static Asset *find_or_load(AssetType *type, const char *path) {
    Asset *asset = asset_find(type, path);
    char normal[PATH_SIZE];
    if (asset || !path_normalize(path, normal)) {
        return asset;
    }
    asset = asset_find(type, normal);
    return asset ? asset : load(type, normal);
}

Asset *asset_open(AssetType *type, const char *path) {
    if (!type->load) {
        error_set("expected a %s, not a string", type->name);
        return NULL;
    }
    Asset *asset = find_or_load(type, path);
    if (asset) {
        origins_note(asset->key);
    }
    return asset;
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

uint32_t asset_id(const Asset *asset) {
    return asset->id;
}

const char *asset_key(const Asset *asset) {
    return asset->key;
}

double asset_bytes(const Asset *asset) {
    return (double)asset->bytes;
}

double asset_type_bytes(const AssetType *type) {
    return (double)type->bytes;
}

// NULL if none is due.
static Asset *first_due(const Queue *queue, uint32_t frames_allowed) {
    Asset *asset = queue->oldest;
    return asset && (!asset->key || frame - asset->last_used_frame > frames_allowed) ? asset : NULL;
}

void asset_collect(void) {
    while (true) {
        Asset *asset = first_due(&going_soon, GRACE_FRAMES);
        asset = asset ? asset
                      : first_due(&spare, spare.bytes > SPARE_BYTES ? GRACE_FRAMES : SPARE_FRAMES);
        if (!asset) {
            return;
        }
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

bool asset_type_loads_paths(const AssetType *type) {
    return type->load != NULL;
}
