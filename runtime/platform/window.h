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

ENGINE enum { WINDOW_SIDE_LIMIT = 16384 };

// Those of conf.lua.
ENGINE typedef struct WindowSettings {
    const char *title;
    int width, height, window_width, window_height;
    ScaleMode scale;
    bool vsync, fullscreen, resizable, borderless, high_dpi;
} WindowSettings;

// Starts to load the graphics driver, which is most of start-up, on another thread. Nothing may use
// SDL's video until window_open.
ENGINE Status window_prepare(const WindowSettings *settings, Visibility visibility);

// An unpaced window never waits for the display, whatever the game asks.
ENGINE Status window_open(const WindowSettings *settings, bool is_unpaced);

// Changes to a new context of OpenGL's compatibility profile, if the driver has one.
void window_prefer_legacy_context(void);

void window_close(void);

struct SDL_Window *window_handle(void);

ENGINE bool window_is_headless(void);

// Minimized or unmapped: nobody would see a frame.
ENGINE bool window_is_hidden(void);

// Frames a second of the window's display, or 0 if that is unknown.
ENGINE int window_refresh_rate(void);

ENGINE const Viewport *window_viewport(void);

// Keeps the game's screen off the window's edges, by these many of the desktop's units, to make
// room for tools. With `fills`, the viewport is all that is left, in those units, whatever the
// game's size.
ENGINE void window_set_margins(int left, int top, int right, int bottom, bool fills);

// Brings the viewport up to date with the window's size.
void window_measure(void);

// Makes a screen that follows the window take this size instead, so that a replay sees what its
// recording did. Zeros undo it.
ENGINE void window_hold_size(int width, int height);

// False, with an error, unless both are from 1 to WINDOW_SIDE_LIMIT.
bool window_check_size(int width, int height);

// The screen that the game sees, in the units of draw_screen and the mouse.
API void window_get_screen_size(double *width, double *height);

// Sets the screen that the game sees. Has no effect for as long as the scale is "none".
API Status window_set_screen_size(int width, int height);

// Sets how the screen fills a window of another size.
API void window_set_scale(ScaleMode scale);
// How the screen fills a window of another size.
API ScaleMode window_get_scale(void);

ENGINE void window_use_vsync(bool vsync);

void window_swap(void);
