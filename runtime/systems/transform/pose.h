// Where blocks are drawn: between their last two steps, and in the world's space.
// The work follows the transforms' marks, so still blocks cost almost nothing.
#pragma once

#include "systems/transform/transform.h"

// A transform's five values as they are drawn.
typedef struct LocalPose {
    double x, y, rotation, scale_x, scale_y;
} LocalPose;

// How far this frame trails the last step, from 0 to 1.
extern double pose_behind;

// Remembers where the blocks that moved now are.
ENGINE void pose_begin_step(void);

// Marks the blocks of a subtree to be drawn anew.
void pose_redraw(Block top);

// Afterwards, each block that is drawn differently from the last frame has a transform mark.
void pose_begin_frame(double behind);

// Call once all who care have read the marks.
void pose_clear_marks(void);

// From the block's space to the world's. Block 0 is the world.
Affine pose_world(Block block);

// A change of sign is a flip, not a squeeze.
static inline double pose_scale(double now, float earlier) {
    return now * earlier < 0 ? now : now - ((float)now - earlier) * pose_behind;
}

static inline LocalPose pose_local(Block block) {
    const Transform *t = transform_of(block);
    if (pose_behind == 0 || block_node(block)->flags & BLOCK_FLAG_SNAPPED) {
        return (LocalPose){t->x, t->y, t->rotation, t->scale_x, t->scale_y};
    }
    // Differences of floats are exactly zero for a value that did not change.
    return (LocalPose){
        t->x - ((float)t->x - t->earlier[0]) * pose_behind,
        t->y - ((float)t->y - t->earlier[1]) * pose_behind,
        t->rotation - wrap_angle((float)t->rotation - t->earlier[2]) * pose_behind,
        pose_scale(t->scale_x, t->earlier[3]),
        pose_scale(t->scale_y, t->earlier[4]),
    };
}
