#include "audio/mixer.h"

#include "audio/device.h"
#include "audio/render.h"
#include "base/error.h"

#include <string.h>

enum {
    VOICE_LIMIT = 8192,
    // Of looping voices, and of the others, so that neither can crowd the other out.
    HEARD_LIMIT = 128,
};

// Oldest first.
static Voice *voices[VOICE_LIMIT];
static int count;

// With no `sums`, only moves the voices on.
static void play_slice(double seconds, const int16_t *streamed, float *sums, int frame_count) {
    int heard[2] = {0};
    group_advance_fades(seconds);
    for (int i = count - 1; i >= 0; i--) {
        Voice *voice = voices[i];
        if (voice->state != VOICE_STARTED) {
            continue;
        }
        bool waits_for_stream = sums && !voice->clip && voice->needs_cue;
        double elapsed = waits_for_stream ? 0 : seconds;
        float gains[2];
        playback_advance_fades(voice, elapsed, gains);
        if (!sums || (!playback_is_silent(gains) && !voice->is_music &&
                      ++heard[voice->loops] > HEARD_LIMIT)) {
            memset(gains, 0, sizeof gains);
        }
        // A sound's first samples keep their attack.
        if (voice->position == 0) {
            memcpy(voice->gains, gains, sizeof gains);
        }
        if (!playback_is_silent(gains) || !playback_is_silent(voice->gains)) {
            render_voice(voice, gains, streamed, sums, frame_count);
        }
        playback_advance(voice, elapsed);
        memcpy(voice->gains, gains, sizeof gains);
    }
}

static void mix(void *unused, uint8_t *frames, int size) {
    (void)unused;
    int16_t *samples = (int16_t *)frames;
    int frames_left = size / (int)(2 * sizeof *samples);
    device_lock();
    while (frames_left > 0) {
        int frame_count = frames_left < SLICE_FRAMES ? frames_left : SLICE_FRAMES;
        float sums[2 * SLICE_FRAMES] = {0};
        play_slice((double)frame_count / DEVICE_RATE, samples, sums, frame_count);
        render_output(sums, samples, frame_count);
        samples += (ptrdiff_t)2 * frame_count;
        frames_left -= frame_count;
    }
    device_unlock();
}

void mixer_pass_time(double seconds) {
    if (!device_is_live()) {
        play_slice(seconds, NULL, NULL, 0);
    }
}

static void drop_ended(void) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Voice *voice = voices[i];
        if (voice->state != VOICE_ENDED) {
            voices[kept++] = voice;
            continue;
        }
        // A stream's bytes are let go by the stream, once SDL_mixer has finished with them.
        if (voice->clip) {
            playback_empty(voice);
        }
        asset_release(&voice->asset);
    }
    count = kept;
}

// Ends many at once, so that a flood of sounds does not pay for this at every one.
static bool make_room(void) {
    int wanted = VOICE_LIMIT / 8;
    for (int i = 0; i < count && wanted > 0; i++) {
        if (!voices[i]->loops && !voices[i]->is_music) {
            voices[i]->state = VOICE_ENDED;
            wanted--;
        }
    }
    drop_ended();
    return count < VOICE_LIMIT ||
           error_set("there are more than the limit of %d looping voices", VOICE_LIMIT);
}

bool mixer_start(void) {
    static bool has_started;
    if (!has_started && device_open()) {
        device_set_mixer(mix);
        has_started = true;
    }
    return has_started;
}

bool mixer_add(Voice *voice) {
    if (!mixer_start()) {
        return false;
    }
    device_lock();
    bool has_room = count < VOICE_LIMIT || make_room();
    if (has_room) {
        voices[count++] = voice;
        asset_retain(&voice->asset);
    }
    device_unlock();
    return has_room;
}

void mixer_update(void) {
    device_lock();
    drop_ended();
    for (int i = 0; i < count; i++) {
        if (voices[i]->state == VOICE_READY) {
            voices[i]->state = VOICE_STARTED;
        }
    }
    device_unlock();
}

void mixer_follow_clip(const Clip *clip) {
    for (int i = 0; i < count; i++) {
        if (voices[i]->clip == clip) {
            playback_refit(voices[i], clip->frame_count, clip->rate);
        }
    }
}

static bool is_in(const Voice *voice, const Group *group) {
    return group == &group_master || voice->group == group;
}

void mixer_stop(const Group *group, double fade_seconds) {
    device_lock();
    for (int i = 0; i < count; i++) {
        if (is_in(voices[i], group)) {
            playback_stop(voices[i], fade_seconds);
        }
    }
    device_unlock();
}

int mixer_count(const Group *group) {
    int found = 0;
    device_lock();
    for (int i = 0; i < count; i++) {
        found += is_in(voices[i], group) && !playback_is_over(voices[i]);
    }
    device_unlock();
    return found;
}
