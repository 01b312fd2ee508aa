#pragma once

#include "audio/samples.h"

// Decodes a WAV, OGG, MP3 or FLAC file into memory. The same path gives the same clip.
API Clip *clip_load(Clip *path);

// Makes a clip of samples from -1 to 1; for two channels, left and right in turn.
API Clip *clip_new(int rate, int channels, const double *samples, size_t samples_count);

// The clip's length in seconds.
API double clip_get_duration(Clip *clip);

// The clip's frames a second.
API int clip_get_rate(Clip *clip);

// 1 for mono, 2 for stereo.
API int clip_get_channels(Clip *clip);

// How many samples each of the clip's channels has.
API int clip_get_frame_count(Clip *clip);

// One sample, from -1 to 1. Frames and channels count from 1.
API Status clip_get_sample(Clip *clip, int frame, int channel OR(1), double *value);
