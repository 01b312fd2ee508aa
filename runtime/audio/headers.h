// Edits to OGG and FLAC headers in memory, which steer SDL_mixer round two faults. Its resampler
// drops a sound's last milliseconds, and it empties the resampler when a FLAC stream starts over.
#pragma once

#include "base/api.h"

typedef struct SampleFormat {
    int rate, channels;
} SampleFormat;

// Makes the file claim the device's rate, so that it is decoded without being resampled.
// Returns the format that the decoded samples then really have.
SampleFormat headers_claim_device_rate(uint8_t *bytes, size_t size);

// Gives a FLAC file tags that loop the whole of it; a tagged loop leaves the resampler alone.
// The bytes may move. Other files stay as they are. False when memory runs out.
bool headers_add_flac_loop(char **bytes, size_t *size);
