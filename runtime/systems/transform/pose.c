#include "systems/transform/pose.h"

typedef struct KeptPose {
    Affine world;
    Block block;
} KeptPose;

double pose_behind;

// This frame's poses of the blocks that have children.
static ARRAY(KeptPose) kept;

void pose_begin_step(void) {
    const Pool pool = transform_kind.pool;
    for (Block block = pool_next_marked(&pool, 0); block; block = pool_next_marked(&pool, block)) {
        Transform *t = (Transform *)pool.records + block;
        t->earlier[0] = (float)t->x;
        t->earlier[1] = (float)t->y;
        t->earlier[2] = (float)t->rotation;
        t->earlier[3] = (float)t->scale_x;
        t->earlier[4] = (float)t->scale_y;
        block_node(block)->flags &= ~BLOCK_FLAG_SNAPPED;
        pool.marks[block] = TRANSFORM_REDRAW;
    }
}

void pose_redraw(Block top) {
    uint8_t *marks = transform_kind.pool.marks;
    for (Block block = top; block; block = block_walk(top, block)) {
        marks[block] = marks[block] ? marks[block] : TRANSFORM_REDRAW;
    }
}

// Stops at marked blocks, since each of those gets a turn of its own.
static void mark_descendants(Block top, uint8_t *marks) {
    Block block = block_node(top)->first_child;
    while (block) {
        if (marks[block]) {
            block = block_walk_past(top, block);
        } else {
            marks[block] = TRANSFORM_REDRAW;
            block = block_walk(top, block);
        }
    }
}

void pose_begin_frame(double behind) {
    pose_behind = behind;
    kept.count = 0;
    const Pool pool = transform_kind.pool;
    for (Block block = pool_next_marked(&pool, 0); block; block = pool_next_marked(&pool, block)) {
        mark_descendants(block, pool.marks);
    }
}

void pose_clear_marks(void) {
    const Pool pool = transform_kind.pool;
    for (Block block = 0; block < pool.end; block++) {
        pool.marks[block] &= TRANSFORM_MOVED;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than BLOCK_DEPTH_LIMIT
Affine pose_world(Block block) {
    if (!block) {
        return AFFINE_IDENTITY;
    }
    uint32_t index = transform_of(block)->pose_index;
    if (index < kept.count && kept.items[index].block == block) {
        return kept.items[index].world;
    }
    Affine parent = pose_world(block_node(block)->parent);
    LocalPose pose = pose_local(block);
    Affine local = affine_from(pose.x, pose.y, pose.rotation, pose.scale_x, pose.scale_y);
    KeptPose result = {affine_multiply(&parent, &local), block};
    // Without the memory to keep it, it is worked out again next time.
    if (block_node(block)->first_child && ARRAY_PUSH(kept, result)) {
        transform_of(block)->pose_index = kept.count - 1;
    }
    return result.world;
}
