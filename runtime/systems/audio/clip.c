#include "systems/audio/clip.h"

#include "base/error.h"
#include "base/maths.h"

// The binding has already turned the path into a clip.
Clip *clip_load(Clip *path) {
    return path;
}

static bool check_shape(int rate, int channels, size_t sample_count) {
    if (!error_check_range("rate", rate, CLIP_LOWEST_RATE, CLIP_HIGHEST_RATE)) {
        return false;
    }
    if (channels != 1 && channels != 2) {
        return error_set("channels must be 1 or 2, not %d", channels);
    }
    if (sample_count == 0) {
        return error_set("there are no samples");
    }
    return sample_count % (size_t)channels == 0 ||
           error_set("two channels need an even number of samples, not %zu", sample_count);
}

Clip *clip_new(int rate, int channels, const double *samples, size_t samples_count) {
    if (!check_shape(rate, channels, samples_count)) {
        return NULL;
    }
    Clip *clip = samples_new(NULL, (int)(samples_count / (size_t)channels), channels, rate);
    for (size_t i = 0; clip && i < samples_count; i++) {
        double scaled = clamp(samples[i] * CLIP_FULL_SCALE, INT16_MIN, INT16_MAX);
        clip->samples[i] = (int16_t)round_to_whole(scaled);
    }
    return clip;
}

double clip_get_duration(Clip *clip) {
    return (double)clip->frame_count / clip->rate;
}

int clip_get_rate(Clip *clip) {
    return clip->rate;
}

int clip_get_channels(Clip *clip) {
    return clip->channels;
}

int clip_get_frame_count(Clip *clip) {
    return clip->frame_count;
}

Status clip_get_sample(Clip *clip, int frame, int channel, double *value) {
    if (!error_check_range("frame", frame, 1, clip->frame_count) ||
        !error_check_range("channel", channel, 1, clip->channels)) {
        return false;
    }
    *value = (double)clip->samples[(frame - 1) * clip->channels + channel - 1] / CLIP_FULL_SCALE;
    return true;
}
