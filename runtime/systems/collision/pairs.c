#include "systems/collision/pairs.h"

#include "base/error.h"
#include "base/memory.h"
#include "systems/collision/placement.h"

typedef struct PairKey {
    Block first, second;
    Slot colliders[2];
    uint32_t piece;
} PairKey;

Pool pair_pool = POOL_OF(Pair);
PairQueue pair_queue;

static Slot *buckets;
static uint32_t bucket_count;

static PairKey key_of(Slot collider, const Obstacle *other, uint32_t piece) {
    Block block = collider_block(collider);
    if (pair_comes_second(collider, other)) {
        return (PairKey){other->block, block, {other->collider, collider}, piece};
    }
    return (PairKey){block, other->block, {collider, other->collider}, piece};
}

static Slot *bucket_of(Block first, Block second, uint32_t piece) {
    uint64_t hash = (((uint64_t)first << 32 | second) ^ piece) * 0x9E3779B97F4A7C15;
    hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15;
    return &buckets[(hash >> 32) & (bucket_count - 1)];
}

static Slot *bucket_of_pair(const Pair *pair) {
    return bucket_of(pair->blocks[0].block, pair->blocks[1].block, pair->piece);
}

static Slot find(const PairKey *key) {
    Slot slot = bucket_count ? *bucket_of(key->first, key->second, key->piece) : 0;
    for (; slot; slot = pair_at(slot)->next_in_bucket) {
        const Pair *pair = pair_at(slot);
        if (pair->colliders[0] == key->colliders[0] && pair->colliders[1] == key->colliders[1] &&
            pair->blocks[1].block == key->second && pair->piece == key->piece) {
            break;
        }
    }
    return slot;
}

static void file_pair(Slot slot) {
    Slot *bucket = bucket_of_pair(pair_at(slot));
    pair_at(slot)->next_in_bucket = *bucket;
    *bucket = slot;
}

static bool grow_buckets(void) {
    uint32_t count = bucket_count ? bucket_count * 4 : 64;
    Slot *grown = memory_new(count * sizeof(Slot));
    if (!grown) {
        return false;
    }
    memory_free(buckets);
    buckets = grown;
    bucket_count = count;
    for (Slot slot = 1; slot < pair_pool.end; slot++) {
        if (pair_at(slot)->colliders[0] && !pair_at(slot)->is_dropped) {
            file_pair(slot);
        }
    }
    return true;
}

static void link_side(Slot slot, int side) {
    Slot owner = pair_at(slot)->colliders[side];
    Slot first = collider_at(owner)->first_pair;
    pair_at(slot)->next[side] = first;
    pair_at(first)->previous[pair_side_of(pair_at(first), owner)] = slot;
    collider_at(owner)->first_pair = slot;
}

static void unlink_side(const Pair *pair, int side) {
    Slot owner = pair->colliders[side];
    Pair *next = pair_at(pair->next[side]);
    Pair *previous = pair_at(pair->previous[side]);
    next->previous[pair_side_of(next, owner)] = pair->previous[side];
    if (pair->previous[side]) {
        previous->next[pair_side_of(previous, owner)] = pair->next[side];
    } else {
        collider_at(owner)->first_pair = pair->next[side];
    }
}

static Slot take(Block first, Block second) {
    if (!pair_pool.first_free && pair_pool.end > PAIR_LIMIT) {
        return error_set("colliders touch in more pairs than the limit of %d: use `group` and "
                         "`hits` to keep apart those that need not meet",
                         PAIR_LIMIT);
    }
    bool has_room = (pair_pool.end * 2 < bucket_count || grow_buckets()) &&
                    ARRAY_RESERVE(pair_queue, (size_t)pair_pool.end * 2 + pair_queue.count + 2);
    Slot slot = has_room ? pool_take(&pair_pool) : 0;
    if (slot) {
        block_ref_set(&pair_at(slot)->blocks[0], first);
        block_ref_set(&pair_at(slot)->blocks[1], second);
    }
    return slot;
}

static Slot make(const PairKey *key) {
    Slot slot = take(key->first, key->second);
    if (!slot) {
        return 0;
    }
    Pair *pair = pair_at(slot);
    pair->piece = key->piece;
    for (int side = 0; side < 2 && key->colliders[side]; side++) {
        pair->colliders[side] = key->colliders[side];
        link_side(slot, side);
    }
    file_pair(slot);
    return slot;
}

Slot pair_get(Slot collider, const Obstacle *other, uint32_t piece) {
    PairKey key = key_of(collider, other, piece);
    Slot slot = find(&key);
    slot = slot ? slot : make(&key);
    if (slot) {
        pair_at(slot)->found_step = placement_step;
    }
    return slot;
}

bool pair_is_touching(Slot collider, const Obstacle *other) {
    PairKey key = key_of(collider, other, 0);
    Slot slot = find(&key);
    return slot && pair_at(slot)->is_touching;
}

void pair_enqueue(Slot slot) {
    if (!pair_at(slot)->is_queued) {
        pair_at(slot)->is_queued = true;
        pair_queue.items[pair_queue.count++] = slot;
    }
}

void pair_begin(Slot slot, Slot collider, Touch touch) {
    Pair *pair = pair_at(slot);
    touch.normal = pair_side_of(pair, collider) ? cpvneg(touch.normal) : touch.normal;
    pair->touch = touch;
    pair->is_touching = true;
    pair->has_just_begun = true;
    pair_enqueue(slot);
}

void pair_end(Slot slot) {
    if (pair_at(slot)->is_touching) {
        pair_at(slot)->is_touching = false;
        pair_enqueue(slot);
    }
}

Slot pair_add_dropped(Block first, Block second) {
    Slot slot = take(first, second);
    if (slot) {
        pair_at(slot)->is_dropped = true;
        pair_enqueue(slot);
    }
    return slot;
}

void pair_drop(Slot slot) {
    Pair *pair = pair_at(slot);
    pair_end(slot);
    Slot *link = bucket_of_pair(pair);
    while (*link != slot) {
        link = &pair_at(*link)->next_in_bucket;
    }
    *link = pair->next_in_bucket;
    for (int side = 0; side < 2 && pair->colliders[side]; side++) {
        unlink_side(pair, side);
        if (pair_is_pressing(pair) && collider_at(pair->colliders[side])->is_dynamic) {
            placement_stir(pair->colliders[side]);
        }
    }
    pair->is_dropped = true;
    if (!pair->is_queued) {
        pool_give_back(&pair_pool, slot);
    }
}

void pairs_drop_all_but(Slot collider, uint32_t found_step) {
    for (Slot slot = collider_at(collider)->first_pair; slot;) {
        const Pair *pair = pair_at(slot);
        Slot next = pair->next[pair_side_of(pair, collider)];
        if (pair->found_step != found_step) {
            pair_drop(slot);
        }
        slot = next;
    }
}
