#include "audio/render.h"

#include "audio/device.h"

#include <math.h>

// Positions within a slice are in fixed point.
#define ONE_FRAME ((uint64_t)1 << 32)

// A Catmull-Rom curve, at `t` between its second and third points.
static inline float interpolate(float a, float b, float c, float d, float t) {
    float cubic = 3 * (b - c) + d - a;
    float quadratic = 2 * a - 5 * b + 4 * c - d;
    return b + 0.5f * t * (c - a + t * (quadratic + t * cubic));
}

static inline float fraction_of(uint64_t place) {
    return (float)(uint32_t)place * 0x1p-32f;
}

static float sample_anywhere(const Voice *voice, int64_t frame, int channel) {
    const Clip *clip = voice->clip;
    if (frame < 0 || frame >= clip->frame_count) {
        if (!voice->loops) {
            return 0;
        }
        frame = (frame + clip->frame_count) % clip->frame_count;
    }
    return clip->samples[frame * clip->channels + channel];
}

static void resample_near_ends(const Voice *voice, int channel, uint64_t place, uint64_t step,
                               float *samples, int count) {
    for (int i = 0; i < count; i++, place += step) {
        float points[4];
        for (int point = 0; point < 4; point++) {
            points[point] =
                sample_anywhere(voice, (int64_t)(place / ONE_FRAME) + point - 1, channel);
        }
        samples[i] = interpolate(points[0], points[1], points[2], points[3], fraction_of(place));
    }
}

static void copy_channel(const int16_t *source, ptrdiff_t stride, float *samples, int count) {
    for (int i = 0; i < count; i++) {
        samples[i] = source[i * stride];
    }
}

static void read_channel(const Voice *voice, int channel, float *samples, int count) {
    const Clip *clip = voice->clip;
    const int16_t *source = clip->samples + channel;
    ptrdiff_t stride = clip->channels;
    uint64_t place = (uint64_t)(voice->position * (double)ONE_FRAME);
    uint64_t step = (uint64_t)(voice->pitch * voice->rate / DEVICE_RATE * (double)ONE_FRAME);
    uint64_t last_frame_read = (place + step * (uint64_t)count) / ONE_FRAME + 2;
    if (place < ONE_FRAME || last_frame_read >= (uint64_t)clip->frame_count) {
        resample_near_ends(voice, channel, place, step, samples, count);
    } else if (step == ONE_FRAME && place % ONE_FRAME == 0) {
        copy_channel(source + (ptrdiff_t)(place / ONE_FRAME) * stride, stride, samples, count);
    } else {
        for (int i = 0; i < count; i++, place += step) {
            const int16_t *at = source + (ptrdiff_t)(place / ONE_FRAME) * stride;
            samples[i] =
                interpolate(at[-stride], at[0], at[stride], at[2 * stride], fraction_of(place));
        }
    }
}

void render_voice(const Voice *voice, const float gains[2], const int16_t *streamed, float *sums,
                  int frame_count) {
    float samples[SLICE_FRAMES];
    for (int side = 0; side < 2; side++) {
        if (!voice->clip) {
            copy_channel(streamed + side, 2, samples, frame_count);
        } else if (side == 0 || voice->clip->channels == 2) {
            read_channel(voice, side, samples, frame_count);
        }
        float start = voice->gains[side];
        float slope = (gains[side] - start) / (float)frame_count;
        for (int i = 0; i < frame_count; i++) {
            sums[2 * i + side] += samples[i] * (start + slope * (float)i);
        }
    }
}

void render_output(const float *sums, int16_t *output, int frame_count) {
    // Recovers within about a quarter of a second.
    const float release = 4.0f / DEVICE_RATE;
    static float limit = 1;
    for (int i = 0; i < 2 * frame_count; i += 2) {
        float peak = fmaxf(fabsf(sums[i]), fabsf(sums[i + 1]));
        limit = fminf(limit * (1 + release), 1);
        if (peak * limit > INT16_MAX) {
            limit = INT16_MAX / peak;
        }
        output[i] = (int16_t)lrintf(sums[i] * limit);
        output[i + 1] = (int16_t)lrintf(sums[i + 1] * limit);
    }
}
