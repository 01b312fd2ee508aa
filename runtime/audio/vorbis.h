// Reads and edits an OGG Vorbis file's header in memory.
#pragma once

#include "base/api.h"

// False for another kind of file, and for a chain of streams.
bool vorbis_read_format(const uint8_t *bytes, size_t size, uint32_t *rate, int *channels);

// For a file whose format could be read.
void vorbis_claim_rate(uint8_t *bytes, uint32_t rate);
