// What the engine's Lua asks of the built-in systems together: making blocks and drawing them.
#pragma once

#include "systems/world/block.h"

// Makes a block with a transform. Returns 0 with an error.
ENGINE Block scene_add_block(Block parent);

// Changes one of a block's own settings. BLOCK_FLAG_ALIVE can only be cleared.
ENGINE void scene_set_flag(Block block, BlockFlag flag, bool on);

// Call after screen_begin_frame. `behind` is how far the picture trails the last step, 0 to 1.
ENGINE Status scene_begin_world(double behind);

// Draws what lies under the block's place in a layer, then puts the pen down in the block's space.
// Call it in draw order.
ENGINE Status scene_enter_block(Block block, double layer);

// Draws the rest of the world.
ENGINE Status scene_end_world(void);

// Puts the pen down in screen space.
ENGINE void scene_enter_screen(void);
