// The player's own folder for a game.
#pragma once

#include "base/api.h"

// Its native path with a final separator, valid until the next call. Makes it if it is missing.
ENGINE const char *user_folder_path(const char *id);

// Writes a file there, whole or not at all. The name may have folders, but can't lead outside.
ENGINE Outcome user_folder_write(const char *id, const char *name, const void *bytes, size_t size);
