// The window, its OpenGL context, and where the game's screen sits in it.
#pragma once

#include "base/api.h"

ENGINE typedef enum ScaleMode {
    SCALE_MODE_FIT,
    SCALE_MODE_INTEGER,
    SCALE_MODE_NONE,
} ScaleMode;

ENGINE typedef enum Visibility {
    VISIBILITY_WINDOW,
    VISIBILITY_HEADLESS,
    // A window if there is a display.
    VISIBILITY_EITHER,
} Visibility;

ENGINE typedef struct Viewport {
    // The screen that the game sees, in its own units.
    double width, height;
    // The whole drawable, in pixels.
    int drawable_width, drawable_height;
    // The part of it that shows the game, in pixels from the top left.
    int left, top, pixel_width, pixel_height;
    // Pixels in one unit of the window's size: 2 on many high-DPI displays.
    double density;
} Viewport;

ENGINE Status window_open(const char *title, int width, int height, ScaleMode scale, bool vsync,
                          Visibility visibility);
void window_close(void);

struct SDL_Window *window_handle(void);

ENGINE bool window_is_headless(void);

// Minimized or unmapped: nobody would see a frame.
ENGINE bool window_is_hidden(void);

// Frames a second of the window's display, or 0 if that is unknown.
ENGINE int window_refresh_rate(void);

ENGINE const Viewport *window_viewport(void);

// Brings the viewport up to date with the window's size.
void window_measure(void);

void window_swap(void);
