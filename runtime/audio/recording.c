#include "audio/recording.h"

#include "audio/device.h"
#include "audio/flac.h"
#include "base/error.h"
#include "base/memory.h"
#include "platform/files.h"

#include <string.h>

enum {
    SIGNATURE_SIZE = 4,
    OPUS_MARK = 28,
};

bool recording_reject(const char *path, const char *reason) {
    return error_set("can't load the sound '%s': %s", path, reason);
}

SDL_RWops *recording_reader(const Recording *recording) {
    return SDL_RWFromConstMem(recording->bytes, (int)recording->size);
}

static bool starts_with(const Recording *recording, const char *signature) {
    return memcmp(recording->bytes, signature, strlen(signature)) == 0;
}

// SDL_mixer would try any other file as a tracker's module.
static bool has_compressed_signature(const Recording *recording) {
    const uint8_t *bytes = (const uint8_t *)recording->bytes;
    bool starts_with_mp3_frame = bytes[0] == 0xff && (bytes[1] & 0xe6) == 0xe2;
    return starts_with(recording, "OggS") || starts_with(recording, "fLaC") ||
           starts_with(recording, "ID3") || starts_with_mp3_frame;
}

static bool measure(Recording *recording, const char *path) {
    Mix_Music *music = Mix_LoadMUS_RW(recording_reader(recording), true);
    if (!music) {
        return error_set("can't load the sound '%s': it is damaged (%s)", path, SDL_GetError());
    }
    recording->duration = Mix_MusicDuration(music);
    double start = Mix_GetMusicLoopStartTime(music);
    double end = Mix_GetMusicLoopEndTime(music);
    bool has_loop_tags = start >= 0 && end > start;
    recording->loop_start = has_loop_tags ? start : 0;
    recording->loop_end = has_loop_tags ? end : recording->duration;
    Mix_FreeMusic(music);
    if (recording->duration <= 0) {
        return recording_reject(path, "it is empty, or does not say how long it is");
    }
    return has_loop_tags || flac_add_loop(&recording->bytes, &recording->size);
}

static bool inspect(Recording *recording, const char *path) {
    bool has_signature = recording->size >= SIGNATURE_SIZE;
    if (has_signature && starts_with(recording, "RIFF")) {
        return true;
    }
    if (!has_signature || !has_compressed_signature(recording)) {
        return recording_reject(path, "it is not a WAV, OGG, MP3 or FLAC file");
    }
    // Some machines' SDL_mixer could play it, but a shipped game's can't.
    if (recording->size >= OPUS_MARK + strlen("OpusHead") &&
        memcmp(recording->bytes + OPUS_MARK, "OpusHead", strlen("OpusHead")) == 0) {
        return recording_reject(path, "it is Opus; convert it to OGG Vorbis");
    }
    if (!flac_channels_agree((const uint8_t *)recording->bytes, recording->size)) {
        return recording_reject(path,
                                "it is damaged: its frames have the wrong number of channels");
    }
    recording->is_compressed = true;
    return device_open() && measure(recording, path);
}

bool recording_read(Recording *recording, const char *path) {
    *recording = (Recording){0};
    recording->bytes = files_read_up_to(path, FILES_MEDIA_LIMIT, &recording->size);
    if (recording->bytes && inspect(recording, path)) {
        return true;
    }
    memory_free(recording->bytes);
    return false;
}
