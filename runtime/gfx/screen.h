// Frames: starting one, showing it and keeping it.
#pragma once

#include "gfx/effect.h"

// Set once a game uses the stencil, which frames then clear.
extern bool screen_clears_stencil;

// Call once the window is open. `keeps_frames` allows screen_save.
ENGINE Status screen_start(bool keeps_frames);

// Makes the screen the batch's surface, and clears it.
ENGINE Status screen_begin_frame(const Color *background);

// Finishes the game's picture, and makes the whole window the batch's surface, in the desktop's
// units. What is drawn there does not count among the draw calls.
ENGINE void screen_begin_overlay(void);

// Draws what is queued, and shows it.
ENGINE void screen_end_frame(void);

// A shader that whole frames pass through, or NULL.
ENGINE void screen_set_shader(Shader *shader);

// Of the last whole frame.
ENGINE uint32_t screen_draw_calls(void);

// What has been drawn on a surface of the screen's: opaque, with its top row first.
bool screen_read(const Surface *surface, Bitmap *bitmap);

// Writes the last frame as a PNG file at a native path.
ENGINE Status screen_save(const char *path);
