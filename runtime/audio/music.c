#include "audio/music.h"

#include "audio/device.h"
#include "audio/mixer.h"
#include "audio/stream.h"
#include "base/memory.h"
#include "base/origins.h"
#include "base/path.h"

#include <string.h>

// Each counts as a user of its voice.
static Voice *playing;
static Voice *queued;
// Of the later of the two.
static char latest_path[PATH_SIZE];

// A WAV file takes no more memory as a clip than it would as a stream.
static Voice *open_track(const char *path, Group *group) {
    Recording recording;
    if (!recording_read(&recording, path)) {
        return NULL;
    }
    if (recording.is_compressed) {
        return playback_of_stream(&recording, group);
    }
    Clip *clip = (Clip *)asset_find(&clip_asset_type, path);
    if (clip) {
        memory_free(recording.bytes);
    } else {
        clip = samples_decode(&recording, path);
    }
    return clip ? playback_of_clip(clip, group) : NULL;
}

static void let_go(Voice **track) {
    if (*track) {
        playback_empty(*track);
        asset_release(&(*track)->asset);
        *track = NULL;
    }
}

Voice *music_current(void) {
    Voice *latest = queued ? queued : playing;
    device_lock();
    bool goes_on = latest && latest->state != VOICE_ENDED && !latest->is_stopping;
    device_unlock();
    return goes_on ? latest : NULL;
}

void music_stop(double fade_seconds) {
    device_lock();
    if (queued) {
        playback_stop(queued, 0);
        let_go(&queued);
    }
    if (playing) {
        playback_stop(playing, fade_seconds);
    }
    device_unlock();
}

static void queue(Voice *voice, double fade_seconds) {
    device_lock();
    bool must_wait = playing && !playback_is_over(playing) && !playback_is_held(playing);
    music_stop(fade_seconds / 2);
    playback_fade_in(voice, must_wait ? fade_seconds / 2 : fade_seconds);
    device_unlock();
    queued = voice;
    asset_retain(&voice->asset);
}

Voice *music_change(const char *path, Group *group, double fade_seconds) {
    char normal[PATH_SIZE];
    if (!path_normalize(path, normal)) {
        return NULL;
    }
    Voice *voice = music_current();
    if (voice && strcmp(normal, latest_path) == 0) {
        return voice;
    }
    voice = open_track(normal, group);
    if (!voice) {
        return NULL;
    }
    voice->state = VOICE_QUEUED;
    voice->is_music = true;
    voice->loops = true;
    if (!mixer_add(voice)) {
        return NULL;
    }
    queue(voice, fade_seconds);
    memcpy(latest_path, normal, sizeof normal);
    origins_note_for(ORIGIN_SCOPE(&clip_asset_type, normal), normal);
    return voice;
}

bool music_renew(const char *path) {
    Voice *voice = music_current();
    if (!voice || voice->clip || strcmp(path, latest_path) != 0) {
        return true;
    }
    Voice *fresh = open_track(path, voice->group);
    if (!fresh || fresh->clip) {
        return fresh && recording_reject(path, "a stream can't go on as a WAV file");
    }
    if (voice == playing) {
        stream_close();
    }
    device_lock();
    Recording old = voice->recording;
    voice->recording = fresh->recording;
    fresh->recording = old;
    playback_refit(voice, fresh->length, fresh->rate);
    voice->loop_start = fresh->loop_start;
    voice->loop_end = fresh->loop_end;
    voice->needs_cue = true;
    device_unlock();
    return true;
}

static bool has_ended(const Voice *voice) {
    device_lock();
    bool ended = voice && voice->state == VOICE_ENDED;
    device_unlock();
    return ended;
}

void music_update(void) {
    if (has_ended(playing)) {
        stream_close();
        let_go(&playing);
    }
    if (!playing && queued) {
        playing = queued;
        queued = NULL;
        device_lock();
        playing->state = playing->state == VOICE_QUEUED ? VOICE_READY : VOICE_ENDED;
        device_unlock();
    }
    // The voice starts before its stream, or the stream's first samples would go unheard.
    mixer_update();
    if (playing && playing->recording.bytes && !has_ended(playing)) {
        stream_follow(playing);
    }
}
