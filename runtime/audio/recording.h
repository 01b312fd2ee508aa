// A sound file in memory, checked but not yet decoded.
#pragma once

#include "base/api.h"

#include <SDL_mixer.h>

typedef struct Recording {
    // For memory_free.
    char *bytes;
    size_t size;
    // OGG, MP3 or FLAC; otherwise WAV.
    bool is_compressed;
    // Seconds, known only if it is compressed. A looping stream goes back from `loop_end` to
    // `loop_start`, which the file's tags may set.
    double duration, loop_start, loop_end;
} Recording;

// False with an error that names the path.
bool recording_read(Recording *recording, const char *path);

// Reads the bytes where they are. NULL when memory runs out.
SDL_RWops *recording_reader(const Recording *recording);

// Records that a file did not load, and why. Returns false.
bool recording_reject(const char *path, const char *reason);
