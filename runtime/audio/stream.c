#include "audio/stream.h"

#include "audio/device.h"

static Mix_Music *decoder;

void stream_close(void) {
    if (decoder) {
        Mix_FreeMusic(decoder);
        decoder = NULL;
    }
}

// With a new decoder, since an old one would first play what it had decoded ahead.
static void cue(const Voice *wanted) {
    stream_close();
    if (wanted->position >= wanted->length && !wanted->loops) {
        return;
    }
    decoder = Mix_LoadMUS_RW(recording_reader(&wanted->recording), true);
    if (decoder) {
        Mix_FadeInMusicPos(decoder, wanted->loops ? -1 : 1, 0, wanted->position / wanted->rate);
    }
}

void stream_follow(Voice *voice) {
    if (!device_is_live()) {
        return;
    }
    device_lock();
    const Voice wanted = *voice;
    bool is_held = playback_is_held(voice);
    // Cutting the stream off before the voice has died away would click.
    bool is_at_rest = is_held && playback_is_silent(voice->gains);
    voice->needs_cue |= is_at_rest;
    device_unlock();
    if (is_at_rest) {
        stream_close();
    }
    if (is_held) {
        return;
    }
    if (wanted.needs_cue) {
        cue(&wanted);
    }
    bool ran_out = !Mix_PlayingMusic();
    device_lock();
    voice->needs_cue = false;
    if (ran_out) {
        voice->state = VOICE_ENDED;
    }
    device_unlock();
}
