// Paths inside a game.
#pragma once

#include "base/api.h"

ENGINE enum { PATH_SIZE = 1024 };

// Writes `path` with forward slashes and without "." or "..". The game's root is "".
// Fails for a path that is too long, absolute or leaves the game. `normal` holds PATH_SIZE bytes.
ENGINE bool path_normalize(const char *path, char *normal);
