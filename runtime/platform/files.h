// The game's files, the same from a folder or an archive. Paths are relative to the game.
#pragma once

#include "base/api.h"
#include "platform/disk.h"

enum {
    // For an image or a sound. Just to read a much larger one takes a second.
    FILES_MEDIA_LIMIT = 400 << 20
};

// Mount one of these, once.
ENGINE Status files_mount_folder(const char *folder);
ENGINE Status files_mount_archive(const char *path, int64_t offset, int64_t size);

// Makes a folder of the mounted game its root.
ENGINE Status files_enter(const char *folder);

// Missing also for a path that is not allowed.
ENGINE FileKind files_kind(const char *path);

// The path as it is really spelt, if it exists in some letter case. Valid until the next call.
ENGINE const char *files_real_case(const char *path);

// A whole file, followed by a zero byte, for memory_free. NULL with an error that names the path.
ENGINE char *files_read(const char *path, size_t *size);
// The same, with a lower limit on its bytes.
ENGINE char *files_read_up_to(const char *path, int limit, size_t *size);

// The names in a folder, ending with NULL, for files_free_list. NULL with an error.
ENGINE char **files_list(const char *folder);
// The same for a folder of the machine's.
ENGINE char **files_list_native(const char *folder);
ENGINE void files_free_list(char **names);
