#include "audio/samples.h"

#include "audio/device.h"
#include "audio/flac.h"
#include "audio/sound_files.h"
#include "audio/vorbis.h"
#include "audio/wav.h"
#include "base/error.h"
#include "base/memory.h"

#include <string.h>

enum {
    DECODED_SECONDS_LIMIT = 20 * 60,
    HIGHEST_KEPT_RATE = 192000,
};

static size_t bytes_in(int frame_count, int channels) {
    return (size_t)frame_count * (size_t)channels * sizeof(int16_t);
}

Clip *samples_new(const char *key, int frame_count, int channels, int rate) {
    // Counted by the asset, so that the cache's budget and the collector know of it.
    size_t bytes = bytes_in(frame_count, channels);
    int16_t *samples = SDL_calloc(1, bytes);
    Clip *clip = samples ? SDL_calloc(1, sizeof *clip) : NULL;
    if (!clip) {
        SDL_free(samples);
        error_set("out of memory");
        return NULL;
    }
    clip->samples = samples;
    clip->frame_count = frame_count;
    clip->channels = channels;
    clip->rate = rate;
    return asset_register(&clip->asset, &clip_asset_type, key, bytes) ? clip : NULL;
}

static Clip *copy_samples(const char *path, const void *samples, size_t size, int channels,
                          int rate) {
    int frame_count = (int)(size / bytes_in(1, channels));
    if (frame_count == 0) {
        error_set("it holds no samples");
        return NULL;
    }
    Clip *clip = samples_new(path, frame_count, channels, rate);
    if (clip) {
        memcpy(clip->samples, samples, bytes_in(frame_count, channels));
    }
    return clip;
}

// Keeps the file's rate: the mixer resamples across a loop's seam, which SDL can't.
static Clip *convert_wav(const char *path, const SDL_AudioSpec *spec, Uint8 **samples,
                         Uint32 size) {
    if (!error_check_range("its rate", spec->freq, CLIP_LOWEST_RATE, CLIP_HIGHEST_RATE)) {
        return NULL;
    }
    Uint8 channels = spec->channels == 1 ? 1 : 2;
    SDL_AudioCVT conversion;
    if (SDL_BuildAudioCVT(&conversion, spec->format, spec->channels, spec->freq, AUDIO_S16SYS,
                          channels, spec->freq) < 0) {
        error_set("%s", SDL_GetError());
        return NULL;
    }
    size_t room = (size_t)size * (size_t)conversion.len_mult;
    conversion.buf = room <= SDL_MAX_SINT32 ? SDL_realloc(*samples, room) : NULL;
    if (!conversion.buf) {
        error_set("it is too large");
        return NULL;
    }
    *samples = conversion.buf;
    conversion.len = (int)size;
    SDL_ConvertAudio(&conversion);
    return copy_samples(path, *samples, (size_t)conversion.len_cvt, channels, spec->freq);
}

static Clip *decode_wav(Recording *recording, const char *path) {
    wav_mend((uint8_t *)recording->bytes, recording->size);
    SDL_AudioSpec spec;
    Uint8 *samples = NULL;
    Uint32 size = 0;
    if (!SDL_LoadWAV_RW(recording_reader(recording), true, &spec, &samples, &size)) {
        error_set("%s", SDL_GetError());
        return NULL;
    }
    Clip *clip = convert_wav(path, &spec, &samples, size);
    SDL_FreeWAV(samples);
    return clip;
}

// SDL_mixer gives stereo whatever the file holds.
static void keep_left_side(Mix_Chunk *chunk) {
    int16_t *samples = (int16_t *)chunk->abuf;
    chunk->alen /= 2;
    for (size_t i = 0; i < chunk->alen / sizeof *samples; i++) {
        samples[i] = samples[2 * i];
    }
}

typedef struct SampleFormat {
    int rate, channels;
} SampleFormat;

// SDL_mixer's resampler drops a sound's last milliseconds, so a file that can is made to claim the
// device's rate. Returns the format that the decoded samples then really have.
static SampleFormat claim_device_rate(uint8_t *bytes, size_t size) {
    uint32_t rate = 0;
    int channels = 0;
    bool is_flac = flac_read_format(bytes, size, &rate, &channels);
    bool is_known = is_flac || vorbis_read_format(bytes, size, &rate, &channels);
    if (!is_known || rate < CLIP_LOWEST_RATE || rate > HIGHEST_KEPT_RATE) {
        return (SampleFormat){DEVICE_RATE, 2};
    }
    (is_flac ? flac_claim_rate : vorbis_claim_rate)(bytes, DEVICE_RATE);
    return (SampleFormat){(int)rate, channels == 1 ? 1 : 2};
}

static Clip *decode_compressed(const Recording *recording, const char *path) {
    if (recording->duration > DECODED_SECONDS_LIMIT) {
        error_set("it is over %d minutes long, so only cs.audio.music can play it",
                  DECODED_SECONDS_LIMIT / 60);
        return NULL;
    }
    SampleFormat format = claim_device_rate((uint8_t *)recording->bytes, recording->size);
    Mix_Chunk *chunk = Mix_LoadWAV_RW(recording_reader(recording), true);
    if (!chunk) {
        error_set("%s", SDL_GetError());
        return NULL;
    }
    if (format.channels == 1) {
        keep_left_side(chunk);
    }
    Clip *clip = copy_samples(path, chunk->abuf, chunk->alen, format.channels, format.rate);
    Mix_FreeChunk(chunk);
    return clip;
}

Clip *samples_decode(Recording *recording, const char *path) {
    Clip *clip =
        recording->is_compressed ? decode_compressed(recording, path) : decode_wav(recording, path);
    memory_free(recording->bytes);
    if (!clip) {
        recording_reject(path, error_message());
    }
    return clip;
}

static Asset *load_clip(const char *path) {
    Recording recording;
    return recording_read(&recording, path) ? (Asset *)samples_decode(&recording, path) : NULL;
}

static void free_clip(Asset *asset) {
    SDL_free(((Clip *)asset)->samples);
    SDL_free(asset);
}

AssetType clip_asset_type = {
    .name = "clip", .load = load_clip, .free = free_clip, .renew = sound_files_renew};
