// The window's icon and cursor, from a game's image files.
#pragma once

#include "base/api.h"

// Sets the window's icon to one of the game's image files.
API Status window_set_icon(const char *path);

// Writes a cursor for desktop_use_cursor. The hot spot is the pixel that points.
ENGINE Status window_load_cursor(const char *path, int hot_x, int hot_y, void **cursor);
