// Writes one zip archive at a time. The same entries always give the same bytes.
#pragma once

#include "base/api.h"

ENGINE Status archive_writer_open(const char *path);

ENGINE Status archive_writer_add(const char *name, const void *bytes, size_t size, bool compress);

// Also call it after a failure.
ENGINE Status archive_writer_close(void);
