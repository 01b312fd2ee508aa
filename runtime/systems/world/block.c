#include "systems/world/block.h"

#include "base/error.h"

#include <stdlib.h>

Pool block_nodes = POOL_OF(Node);

bool block_any_snapped;

static uint64_t last_serial;
static uint32_t alive_count;
static bool is_paused;

static void derive_flags(Node *node) {
    unsigned above = BLOCK_FLAG_ACTIVE | BLOCK_FLAG_SHOWN | (is_paused ? 0 : BLOCK_FLAG_AWAKE);
    if (node->parent) {
        above = block_node(node->parent)->flags;
    }
    unsigned flags = node->flags & ~(BLOCK_FLAG_ACTIVE | BLOCK_FLAG_AWAKE | BLOCK_FLAG_SHOWN);
    if (flags & BLOCK_FLAG_ALIVE) {
        flags |= flags & BLOCK_FLAG_ENABLED ? above & BLOCK_FLAG_ACTIVE : 0;
        flags |= flags & BLOCK_FLAG_VISIBLE ? above & BLOCK_FLAG_SHOWN : 0;
    }
    if (flags & BLOCK_FLAG_ACTIVE) {
        flags |= flags & BLOCK_FLAG_RUNS_PAUSED ? BLOCK_FLAG_AWAKE : above & BLOCK_FLAG_AWAKE;
    }
    node->flags = flags;
}

static bool check_limits(Block parent) {
    int depth = 0;
    for (Block above = parent; above; above = block_node(above)->parent) {
        depth++;
    }
    if (depth > BLOCK_DEPTH_LIMIT) {
        return error_set("blocks are nested past the limit of %d levels", BLOCK_DEPTH_LIMIT);
    }
    return block_nodes.first_free || block_nodes.end <= BLOCK_LIMIT ||
           error_set("there are more blocks than the limit of %d", BLOCK_LIMIT);
}

static void link_last(Block block, Node *parent) {
    if (!parent->first_child) {
        parent->first_child = block;
        block_node(block)->previous_sibling = block;
        return;
    }
    Node *first = block_node(parent->first_child);
    block_node(first->previous_sibling)->next_sibling = block;
    block_node(block)->previous_sibling = first->previous_sibling;
    first->previous_sibling = block;
}

static void unlink(Block block, Node *parent) {
    const Node *node = block_node(block);
    Block after = node->next_sibling ? node->next_sibling : parent->first_child;
    block_node(after)->previous_sibling = node->previous_sibling;
    if (parent->first_child == block) {
        parent->first_child = node->next_sibling;
    } else {
        block_node(node->previous_sibling)->next_sibling = node->next_sibling;
    }
}

Block block_create(Block parent) {
    Block block = check_limits(parent) ? pool_take(&block_nodes) : 0;
    if (!block) {
        return 0;
    }
    Node *node = block_node(block);
    node->parent = parent;
    node->serial = ++last_serial;
    node->flags = BLOCK_FLAG_ALIVE | BLOCK_FLAG_ENABLED | BLOCK_FLAG_VISIBLE | BLOCK_FLAG_SNAPPED;
    block_any_snapped = true;
    derive_flags(node);
    if (parent) {
        link_last(block, block_node(parent));
        block_nodes.marks[parent] = true;
    }
    alive_count++;
    return block;
}

void block_free(Block block) {
    const Node *node = block_node(block);
    alive_count -= (node->flags & BLOCK_FLAG_ALIVE) != 0;
    if (node->parent) {
        unlink(block, block_node(node->parent));
    }
    pool_give_back(&block_nodes, block);
}

static void derive_subtree(Block top) {
    for (Block block = top; block; block = block_walk(top, block)) {
        derive_flags(block_node(block));
    }
}

void block_set_flag(Block block, BlockFlag flag, bool on) {
    if (flag == BLOCK_FLAG_ALIVE) {
        for (Block dying = block; dying; dying = block_walk(block, dying)) {
            alive_count -= block_has_flag(dying, BLOCK_FLAG_ALIVE);
            block_node(dying)->flags &= ~BLOCK_FLAG_ALIVE;
        }
    } else {
        Node *node = block_node(block);
        node->flags = on ? node->flags | flag : node->flags & ~flag;
    }
    derive_subtree(block);
}

void block_set_paused(Block root, bool paused) {
    is_paused = paused;
    derive_subtree(root);
}

static int compare_spawn_order(const void *a, const void *b) {
    return block_compare(*(const Block *)a, *(const Block *)b);
}

void block_sort(Block *blocks, size_t count) {
    if (count > 1) {
        qsort(blocks, count, sizeof *blocks, compare_spawn_order);
    }
}

void block_ref_set(BlockRef *ref, Block block) {
    *ref = (BlockRef){block, block_node(block)->serial};
}

Block block_ref_target(const BlockRef *ref) {
    return block_node(ref->block)->serial == ref->serial ? ref->block : 0;
}

bool block_ref_is_lost(const BlockRef *ref) {
    return ref->serial && !block_ref_target(ref);
}

void block_ref_lose(BlockRef *ref) {
    *ref = (BlockRef){0, UINT64_MAX};
}

bool block_has_flag(Block block, BlockFlag flag) {
    return (block_node(block)->flags & flag) != 0;
}

Block block_parent(Block block) {
    return block_node(block)->parent;
}

Block block_first_child(Block block) {
    return block_node(block)->first_child;
}

Block block_next_sibling(Block block) {
    return block_node(block)->next_sibling;
}

double block_serial(Block block) {
    return (double)block_node(block)->serial;
}

uint32_t block_count(void) {
    return alive_count;
}

Block block_walk(Block top, Block block) {
    Block child = block_node(block)->first_child;
    return child ? child : block_walk_past(top, block);
}

Block block_walk_past(Block top, Block block) {
    while (block != top && !block_node(block)->next_sibling) {
        block = block_node(block)->parent;
    }
    return block == top ? 0 : block_node(block)->next_sibling;
}
