// Voices: one playing of a sound each. No voice is ever reused, so none inherits another's state.
#pragma once

#include "audio/group.h"
#include "audio/samples.h"

// One playing of a sound.
ASSET(Voice, voice);

typedef enum VoiceState {
    // Music that waits for the track before it to fade out.
    VOICE_QUEUED,
    // It starts at the next mixer_update, together with the others of its step.
    VOICE_READY,
    VOICE_STARTED,
    VOICE_ENDED,
} VoiceState;

// Once the mixer has it, touch it only under device_lock.
struct Voice {
    Asset asset;
    // What it plays, until it has ended: a clip, or else the stream of a recording.
    Clip *clip;
    Recording recording;
    Group *group;
    VoiceState state;
    // In frames of what it plays, which has `rate` of them a second.
    double position, length, loop_start, loop_end, rate;
    Ramp volume;
    // Fades in and out without touching the volume.
    Ramp envelope;
    // What distance leaves of the volume.
    double nearness;
    double pitch, pan;
    bool loops, is_paused, is_music;
    // It ends when the envelope reaches zero.
    bool is_stopping;
    // Its position or looping has changed, and the stream has yet to follow.
    bool needs_cue;
    // Left and right, as last mixed. Changes glide from these, so that they don't click.
    float gains[2];
};

static inline bool playback_is_silent(const float gains[2]) {
    return gains[0] == 0 && gains[1] == 0;
}

// These make a voice without users, or return NULL with an error. The second takes the bytes.
Voice *playback_of_clip(Clip *clip, Group *group);
Voice *playback_of_stream(const Recording *recording, Group *group);

// Goes on at the same second of something that has another length, or from its start if it is over.
void playback_refit(Voice *voice, double length, double rate);

// Lets go of what it plays.
void playback_empty(Voice *voice);

// By its own pause, its group's or the master's.
bool playback_is_held(const Voice *voice);

// True also for the few milliseconds in which a stopped voice dies away.
bool playback_is_over(const Voice *voice);

void playback_fade_in(Voice *voice, double seconds);
void playback_stop(Voice *voice, double fade_seconds);
void playback_seek(Voice *voice, double seconds);

// Moves the fades on, and gives the gains that the voice should now have.
void playback_advance_fades(Voice *voice, double seconds, float gains[2]);

// Moves the position on, and ends a voice that is finished.
void playback_advance(Voice *voice, double seconds);
