// Decompresses data whose size is known beforehand.
#pragma once

#include "base/api.h"

typedef enum Compression {
    // Also takes gzip, which differs only in its wrapper.
    COMPRESSION_ZLIB,
    COMPRESSION_ZSTD,
} Compression;

// Fills `output`. Fails if the data is damaged, or holds more or fewer than `output_size` bytes.
bool decompress(Compression compression, const void *input, size_t input_size, void *output,
                size_t output_size);

// Whether so little data could hold so much: ask before taking memory for a size that a file
// declares. Fails with an error.
bool decompress_could_fill(Compression compression, size_t input_size, size_t output_size);
