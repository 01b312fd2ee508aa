#include "systems/scene.h"

#include "gfx/pen.h"
#include "platform/window.h"
#include "systems/camera/frame.h"
#include "systems/drawables.h"
#include "systems/sprite/render.h"
#include "systems/transform/pose.h"

// The point of the world from which this frame's quads are measured.
static Point origin;

Block scene_add_block(Block parent) {
    Block block = block_create(parent);
    if (block && !(pool_reserve(&pose_histories, block_nodes.end) &&
                   component_add(&transform_kind, block))) {
        block_free(block);
        return 0;
    }
    return block;
}

void scene_set_flag(Block block, BlockFlag flag, bool on) {
    block_set_flag(block, flag, on);
    if (flag == BLOCK_FLAG_VISIBLE || flag == BLOCK_FLAG_ALIVE) {
        sprite_redraw(block);
    }
}

Status scene_begin_world(double behind) {
    pose_begin_frame(behind);
    const Viewport *viewport = window_viewport();
    Affine view = camera_begin_frame();
    Affine to_world = affine_invert(&view);
    Box seen = affine_bounds(&to_world, (Box){0, 0, viewport->width, viewport->height});
    if (!sprite_begin_frame(seen, &origin)) {
        return false;
    }
    pose_clear_marks();
    Affine from_origin = affine_after_move(&view, origin.x, origin.y);
    batch_set_view(&from_origin);
    return drawables_begin_frame(&(DrawView){origin, box_move(seen, -origin.x, -origin.y)});
}

Status scene_enter_block(Block block, double layer) {
    if (!drawables_draw_until((DrawKey){layer, block_node(block)->serial})) {
        return false;
    }
    Affine pose = pose_from(origin, block);
    pen_reset(&pose, true);
    return true;
}

Status scene_end_world(void) {
    return drawables_draw_until((DrawKey){.layer = INFINITY});
}

void scene_enter_screen(void) {
    pen_reset(&AFFINE_IDENTITY, false);
    batch_set_view(&AFFINE_IDENTITY);
}
