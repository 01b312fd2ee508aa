#include "audio/playback.h"

#include "audio/device.h"
#include "base/maths.h"
#include "base/memory.h"

void playback_empty(Voice *voice) {
    asset_release((Asset *)voice->clip);
    voice->clip = NULL;
    memory_free(voice->recording.bytes);
    voice->recording.bytes = NULL;
}

static void free_voice(Asset *asset) {
    playback_empty((Voice *)asset);
    memory_free(asset);
}

AssetType voice_asset_type = {.name = "voice", .free = free_voice};

static Voice *new_voice(Group *group, double length, double rate) {
    Voice *voice = memory_new(sizeof *voice);
    if (!voice) {
        return NULL;
    }
    *voice = (Voice){.group = group,
                     .state = VOICE_READY,
                     .length = length,
                     .loop_end = length,
                     .rate = rate,
                     .volume = RAMP_AT(1),
                     .envelope = RAMP_AT(1),
                     .nearness = 1,
                     .pitch = 1};
    return asset_register(&voice->asset, &voice_asset_type, NULL, 0) ? voice : NULL;
}

Voice *playback_of_clip(Clip *clip, Group *group) {
    Voice *voice = new_voice(group, clip->frame_count, clip->rate);
    if (voice) {
        voice->clip = clip;
        asset_retain(&clip->asset);
    }
    return voice;
}

Voice *playback_of_stream(const Recording *recording, Group *group) {
    Voice *voice = new_voice(group, recording->duration * DEVICE_RATE, DEVICE_RATE);
    if (!voice) {
        memory_free(recording->bytes);
        return NULL;
    }
    voice->recording = *recording;
    voice->loop_start = recording->loop_start * DEVICE_RATE;
    voice->loop_end = recording->loop_end * DEVICE_RATE;
    voice->needs_cue = true;
    return voice;
}

void playback_refit(Voice *voice, double length, double rate) {
    double position = voice->position / voice->rate * rate;
    voice->position = position < length ? position : 0;
    voice->length = length;
    voice->loop_start = 0;
    voice->loop_end = length;
    voice->rate = rate;
}

bool playback_is_held(const Voice *voice) {
    return voice->is_paused || voice->group->is_paused || group_master.is_paused;
}

static bool has_faded_out(const Voice *voice) {
    return voice->is_stopping && (voice->envelope.seconds_left == 0 || playback_is_held(voice));
}

bool playback_is_over(const Voice *voice) {
    return voice->state == VOICE_ENDED || has_faded_out(voice);
}

void playback_fade_in(Voice *voice, double seconds) {
    ramp_to(&voice->envelope, 0, 0);
    ramp_to(&voice->envelope, 1, seconds);
}

void playback_stop(Voice *voice, double fade_seconds) {
    if (voice->state != VOICE_STARTED && (voice->state == VOICE_QUEUED || fade_seconds == 0)) {
        voice->state = VOICE_ENDED;
    } else if (!voice->is_stopping || fade_seconds < voice->envelope.seconds_left) {
        // Asking again in every step must not put the end off.
        voice->is_stopping = true;
        ramp_to(&voice->envelope, 0, fade_seconds);
    }
}

static void move_to(Voice *voice, double position) {
    if (!voice->loops) {
        voice->position = fmin(position, voice->length);
    } else if (position < voice->loop_end) {
        voice->position = position;
    } else {
        double period = voice->loop_end - voice->loop_start;
        voice->position = voice->loop_start + fmod(position - voice->loop_start, period);
    }
}

void playback_seek(Voice *voice, double seconds) {
    move_to(voice, round(seconds * voice->rate));
    voice->needs_cue = true;
    voice->gains[0] = 0;
    voice->gains[1] = 0;
}

void playback_advance_fades(Voice *voice, double seconds, float gains[2]) {
    double level = 0;
    if (!playback_is_held(voice)) {
        ramp_advance(&voice->volume, seconds);
        ramp_advance(&voice->envelope, seconds);
        level = voice->volume.value * voice->envelope.value * voice->nearness *
                voice->group->volume.value * group_master.volume.value;
    }
    gains[0] = (float)(level * clamp(1 - voice->pan, 0, 1));
    gains[1] = (float)(level * clamp(1 + voice->pan, 0, 1));
}

void playback_advance(Voice *voice, double seconds) {
    bool is_dying_away = !playback_is_silent(voice->gains);
    if (!playback_is_held(voice) || is_dying_away) {
        move_to(voice, voice->position + seconds * voice->rate * voice->pitch);
    }
    // An MP3's length may be a guess, so a stream that is really decoded says when it ends.
    bool knows_its_end = voice->clip || !device_is_live();
    bool ran_out = knows_its_end && !voice->loops && voice->position > voice->length - 1e-6;
    if (ran_out || has_faded_out(voice)) {
        voice->state = VOICE_ENDED;
    }
}
