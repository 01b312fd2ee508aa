// The tree of blocks. Lua keeps their names and scripts.
#pragma once

#include "base/pool.h"

// Zero is no block. A freed block's number is used again; Lua never passes a stale one.
ENGINE typedef uint32_t Block;

enum {
    BLOCK_LIMIT = 4000000,
    BLOCK_DEPTH_LIMIT = 1000,
};

ENGINE typedef enum BlockFlag {
    // The block's own settings.
    BLOCK_FLAG_ENABLED = 1,
    BLOCK_FLAG_VISIBLE = 2,
    BLOCK_FLAG_RUNS_PAUSED = 4,
    BLOCK_FLAG_ALIVE = 8,
    // What follows from those and the ancestors'. Active: alive and enabled.
    BLOCK_FLAG_ACTIVE = 16,
    // Active and not paused: it gets updates and events.
    BLOCK_FLAG_AWAKE = 32,
    BLOCK_FLAG_SHOWN = 64,
    // Spawned or teleported in this step, so there is no earlier place to draw it from.
    BLOCK_FLAG_SNAPPED = 128,
} BlockFlag;

typedef struct Node {
    Block parent;
    Block first_child;
    Block next_sibling;
    // The first child's is the last child.
    Block previous_sibling;
    // Counts up in spawn order.
    uint64_t serial : 56;
    uint64_t flags : 8;
} Node;

// A block's mark here is set once it has had a child.
extern Pool block_nodes;

static inline Node *block_node(Block block) {
    return (Node *)block_nodes.records + block;
}

// False for block 0, and so for the owner of a free slot. So is block_is_awake.
static inline bool block_is_active(Block block) {
    return block_node(block)->flags & BLOCK_FLAG_ACTIVE;
}

static inline bool block_is_awake(Block block) {
    return block_node(block)->flags & BLOCK_FLAG_AWAKE;
}

// Whether a block is `top` or one of its descendants.
static inline bool block_is_within(Block block, Block top) {
    while (block && block != top) {
        block = block_node(block)->parent;
    }
    return block != 0;
}

// Negative if `a` was spawned first.
static inline int block_compare(Block a, Block b) {
    return (block_node(a)->serial > block_node(b)->serial) -
           (block_node(a)->serial < block_node(b)->serial);
}

// Into spawn order.
void block_sort(Block *blocks, size_t count);

// A way to remember a block that is safe after it is freed. A zeroed one refers to none.
ENGINE typedef struct BlockRef {
    Block block;
    uint64_t serial;
} BlockRef;

ENGINE void block_ref_set(BlockRef *ref, Block block);

// 0 once the block has been freed.
ENGINE Block block_ref_target(const BlockRef *ref);

// A lost reference is to a block that has been freed, which is not the same as to none.
ENGINE bool block_ref_is_lost(const BlockRef *ref);
ENGINE void block_ref_lose(BlockRef *ref);

// Set when any block is given BLOCK_FLAG_SNAPPED, until the flags are next cleared.
extern bool block_any_snapped;

// Adds a last child, or the root if `parent` is 0. Returns 0 with an error past a limit.
Block block_create(Block parent);

// Free a block's children first.
ENGINE void block_free(Block block);

// Changes one of the block's own settings, and what follows from it in its subtree.
void block_set_flag(Block block, BlockFlag flag, bool on);

ENGINE void block_set_paused(Block root, bool paused);

ENGINE bool block_has_flag(Block block, BlockFlag flag);
ENGINE Block block_parent(Block block);
ENGINE Block block_first_child(Block block);
ENGINE Block block_next_sibling(Block block);
ENGINE double block_serial(Block block);

// Of blocks that are alive.
ENGINE uint32_t block_count(void);

// The block after `block` in a walk over `top`'s subtree that takes parents first, or 0.
ENGINE Block block_walk(Block top, Block block);

// The same, but passing over the descendants of `block`.
Block block_walk_past(Block top, Block block);
