// The game's zip archive, which may be part of a larger file.
#pragma once

#include "base/api.h"

// Mounts `size` bytes from `offset` of a file in PhysicsFS. A negative size means all the rest.
bool archive_mount(const char *path, int64_t offset, int64_t size);

bool archive_has_file(const char *entry);

// By the entry's own header, whatever the directory says.
ENGINE bool archive_begins_with(const char *entry);

// False if the mounted archive lists another checksum for the entry. PhysicsFS checks none.
bool archive_is_intact(const char *entry, const void *bytes, size_t size);

ENGINE uint32_t archive_checksum(const void *bytes, size_t size);

// The checksum of earlier bytes and these together.
ENGINE uint32_t archive_extend_checksum(uint32_t earlier, const void *bytes, size_t size);
