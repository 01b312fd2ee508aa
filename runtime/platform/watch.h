// Notices changes to the files that the game has asked for. A thread of its own looks at them, so
// a frame costs the same however many there are.
#pragma once

#include "base/api.h"

// Watches each path that files.h is asked about from now on, also one that is missing or a folder.
ENGINE Status watch_start(void);

// Does nothing before watch_start, or for a path that is already watched.
void watch_add(const char *path, const char *native_path);

ENGINE bool watch_has_changes(void);

// A path that has changed and then stayed as it is for a moment, or NULL. It lasts for the run.
ENGINE const char *watch_take_change(void);
