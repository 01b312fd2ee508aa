// Paths inside a game.
#pragma once

#include "base/api.h"

ENGINE enum { PATH_SIZE = 1024 };

// Writes `path` with forward slashes and without "." or "..". The game's root is "".
// Fails for a path that is too long, absolute or leaves the game. `normal` holds PATH_SIZE bytes.
ENGINE bool path_normalize(const char *path, char *normal);

// The same for a path that is written in the file `origin`, and so starts at that file's folder.
bool path_from_file(const char *origin, const char *path, char *normal);

// Whether the path ends with a dot and the lower-case extension, in any letter case.
bool path_has_extension(const char *path, const char *extension);
