// Frames: starting one, showing it and keeping it.
#pragma once

#include "base/maths.h"

// Call once the window is open. `keep_frames` allows screen_save.
ENGINE Status screen_start(bool keep_frames);

// Clears the screen.
ENGINE Status screen_begin_frame(const Color *background);

// Sets the mapping from quads' coordinates to the game's screen.
void screen_set_view(const Affine *view);

// Draws what is queued, and shows it.
ENGINE void screen_end_frame(void);

// Of the last whole frame.
ENGINE uint32_t screen_draw_calls(void);

// Writes the last frame as a PNG file at a native path.
ENGINE Status screen_save(const char *path);
