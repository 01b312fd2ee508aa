// Turns voices into samples, a slice at a time. A slice's frames are pairs of floats.
#pragma once

#include "audio/playback.h"

enum {
    // Gains glide over one slice: 3 ms.
    SLICE_FRAMES = 128
};

// Adds a voice to the sums, gliding from its own gains to `gains`. A voice without a clip takes its
// samples from `streamed`.
void render_voice(const Voice *voice, const float gains[2], const int16_t *streamed, float *sums,
                  int frame_count);

// Writes the sums as samples, turning the whole down for a moment where they would clip.
void render_output(const float *sums, int16_t *output, int frame_count);
