#include "systems/transform/pose.h"

Pool pose_histories = POOL_OF(PoseHistory);
double pose_behind;

KeptPoses pose_kept;

static PoseHistory *history_of(Block block) {
    return (PoseHistory *)pose_histories.records + block;
}

static void remember(Block block) {
    const Transform *t = transform_of(block);
    *history_of(block) = (PoseHistory){(float)t->x,       (float)t->y,       (float)t->rotation,
                                       (float)t->scale_x, (float)t->scale_y, 0};
}

void pose_begin_step(bool interpolates) {
    static bool interpolated_last_step;
    const Pool pool = transform_kind.pool;
    if (interpolates && interpolated_last_step) {
        FOR_EACH_MARKED(block, pool) {
            remember(block);
        }
    } else if (interpolates) {
        for (Block block = 1; block < pool.end; block++) {
            remember(block);
        }
    }
    interpolated_last_step = interpolates;
    if (block_any_snapped) {
        FOR_EACH_MARKED(block, pool) {
            block_node(block)->flags &= ~BLOCK_FLAG_SNAPPED;
        }
        block_any_snapped = false;
    }
    for (Block block = 0; block < pool.end; block++) {
        pool.marks[block] = pool.marks[block] ? TRANSFORM_REDRAW : TRANSFORM_STILL;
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
    pose_kept.count = 0;
    uint8_t *marks = transform_kind.pool.marks;
    const Pool parents = block_nodes;
    FOR_EACH_MARKED(block, parents) {
        if (marks[block]) {
            mark_descendants(block, marks);
        }
    }
    // In the order of their records, which is quicker than the order in which they are drawn.
    FOR_EACH_MARKED(block, parents) {
        if (marks[block] && block_node(block)->first_child) {
            pose_find(block);
        }
    }
}

void pose_clear_marks(void) {
    const Pool pool = transform_kind.pool;
    for (Block block = 0; block < pool.end; block++) {
        pool.marks[block] &= TRANSFORM_MOVED;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than BLOCK_DEPTH_LIMIT
WorldPose pose_work_out(Block block) {
    if (!block) {
        return (WorldPose){AFFINE_IDENTITY, .scale = 1};
    }
    WorldPose parent = pose_find(block_node(block)->parent);
    Transform pose = pose_local(block);
    Affine local = transform_affine(&pose);
    WorldPose world = {
        .affine = affine_multiply(&parent.affine, &local),
        .rotation = parent.rotation + pose.rotation,
        .scale = pose.scale_x == pose.scale_y ? parent.scale * pose.scale_x : NAN,
    };
    // Without the memory to keep it, it is worked out again next time.
    if (block_node(block)->first_child && ARRAY_PUSH(pose_kept, ((KeptPose){world, block}))) {
        history_of(block)->kept_index = pose_kept.count - 1;
    }
    return world;
}
