// Clips: sounds decoded into memory.
#pragma once

#include "audio/recording.h"
#include "base/asset.h"

// A sound decoded into memory.
ASSET(Clip, clip);

enum {
    CLIP_LOWEST_RATE = 1000,
    CLIP_HIGHEST_RATE = 768000,
    // The sample that stands for 1.
    CLIP_FULL_SCALE = 32768,
};

// It changes only under device_lock, so the device's thread may read it.
struct Clip {
    Asset asset;
    // At least one.
    int frame_count;
    // One or two.
    int channels;
    int rate;
    int16_t *samples;
};

// A clip without users, of silence. `key` may be NULL. NULL with an error.
Clip *samples_new(const char *key, int frame_count, int channels, int rate);

// A clip without users, cached by its path. Frees the recording's bytes. NULL with an error.
Clip *samples_decode(Recording *recording, const char *path);
