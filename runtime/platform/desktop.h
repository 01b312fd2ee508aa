// The window as the desktop sees it: its frame and the clipboard.
// Sizes and positions are in the desktop's units, which on a high-DPI display are not pixels.
#pragma once

#include "base/api.h"

// Sets the window's title.
API void window_set_title(const char *title);
// The window's title.
API const char *window_get_title(void);

// Sets the window's size, in the desktop's units; in fullscreen, the size to come back to.
API Status window_set_size(int width, int height);
// The window's size, in the desktop's units.
API void window_get_size(int *width, int *height);
// Sets the smallest that the player can make the window.
API Status window_set_min_size(int width, int height);

// The window's size in pixels.
API void window_get_pixel_size(int *width, int *height);

// Pixels in one unit of the window's size.
API double window_get_dpi_scale(void);

// The size of the display that the window is on.
API void window_get_desktop_size(int *width, int *height);

// Moves the window on the desktop.
API void window_set_position(int x, int y);
// The window's place on the desktop.
API void window_get_position(int *x, int *y);

// Covers the desktop, and leaves the display's mode as it is.
API Outcome window_set_fullscreen(bool is_fullscreen);
// Whether the window covers the desktop.
API bool window_is_fullscreen(void);

// Sets whether the player may resize the window.
API void window_set_resizable(bool is_resizable);
// Removes the window's frame, or brings it back.
API void window_set_borderless(bool is_borderless);
// Asks the desktop to put the window away.
API void window_minimize(void);
// Asks the desktop to make the window as large as it may be.
API void window_maximize(void);
// Undoes `minimize` or `maximize`.
API void window_restore(void);

// Makes the window's button flash until the player comes back.
API void window_request_attention(void);

// Puts text on the clipboard.
API Outcome window_set_clipboard(const char *text);

// The text on the clipboard; empty if there is none.
API const char *window_get_clipboard(void);
