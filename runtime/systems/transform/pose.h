// Where blocks are drawn: between their last two steps, and in the world's space.
// The work follows the transforms' marks, so still blocks cost almost nothing.
#pragma once

#include "systems/transform/transform.h"

// Kept apart from the transform, which is all that most steps and frames touch.
typedef struct PoseHistory {
    // The transform when the step began.
    float x, y, rotation, scale_x, scale_y;
    // Where this frame's pose may have been kept.
    uint32_t kept_index;
} PoseHistory;

// By block. Reserve room for each new one.
extern Pool pose_histories;

// How far this frame trails the last step, from 0 to 1.
extern double pose_behind;

// Remembers where the blocks are, if any frame will be drawn between this step and the last.
ENGINE void pose_begin_step(bool interpolates);

// Afterwards, each block that is drawn differently from the last frame has a transform mark.
void pose_begin_frame(double behind);

// Call once all who care have read the marks.
void pose_clear_marks(void);

typedef struct WorldPose {
    Affine affine;
    // The same as a turn and an even scaling. The scale is NaN if it stretches or mirrors.
    double rotation, scale;
} WorldPose;

typedef struct KeptPose {
    WorldPose world;
    Block block;
} KeptPose;

// This frame's poses of the blocks that have children.
typedef ARRAY(KeptPose) KeptPoses;
extern KeptPoses pose_kept;

// The slow way of pose_find.
WorldPose pose_work_out(Block block);

// From the block's space to the world's. Block 0 is the world.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than BLOCK_DEPTH_LIMIT
static inline WorldPose pose_find(Block block) {
    uint32_t index = ((const PoseHistory *)pose_histories.records)[block].kept_index;
    bool is_kept = index < pose_kept.count && pose_kept.items[index].block == block;
    return is_kept ? pose_kept.items[index].world : pose_work_out(block);
}

static inline Affine pose_world(Block block) {
    return pose_find(block).affine;
}

// The same, to the world's space as measured from `origin`.
static inline Affine pose_from(Point origin, Block block) {
    Affine pose = pose_world(block);
    pose.x -= origin.x;
    pose.y -= origin.y;
    return pose;
}

// A change of sign is a flip, not a squeeze.
static inline double pose_scale(double now, float earlier) {
    return now * earlier < 0 ? now : now - ((float)now - earlier) * pose_behind;
}

// The block's transform as it is drawn.
static inline Transform pose_local(Block block) {
    const Transform *now = transform_of(block);
    if (pose_behind == 0 || (block_any_snapped && block_node(block)->flags & BLOCK_FLAG_SNAPPED)) {
        return *now;
    }
    const PoseHistory *earlier = (const PoseHistory *)pose_histories.records + block;
    // Differences of floats are exactly zero for a value that did not change.
    return (Transform){
        now->x - ((float)now->x - earlier->x) * pose_behind,
        now->y - ((float)now->y - earlier->y) * pose_behind,
        now->rotation - wrap_angle((float)now->rotation - earlier->rotation) * pose_behind,
        pose_scale(now->scale_x, earlier->scale_x),
        pose_scale(now->scale_y, earlier->scale_y),
    };
}
