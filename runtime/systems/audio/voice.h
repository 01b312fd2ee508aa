// What scripts do with a voice. One that has ended keeps its settings, and stays silent.
#pragma once

#include "audio/playback.h"

// How loud it is, where 1 is as recorded.
API double voice_get_volume(Voice *voice);

// Sets how loud it is, and cancels a `fade`.
API Status voice_set_volume(Voice *voice, double volume);

// Its speed, where 2 is an octave up.
API double voice_get_pitch(Voice *voice);

// Sets its speed. Music has no pitch.
API Status voice_set_pitch(Voice *voice, double pitch);

// From -1 for the left speaker alone to 1 for the right.
API double voice_get_pan(Voice *voice);

// Moves it between the speakers.
API Status voice_set_pan(Voice *voice, double pan);

// Whether it starts again when it reaches its end.
API bool voice_get_loop(Voice *voice);

// Makes it loop, or lets it run to its end.
API void voice_set_loop(Voice *voice, bool loop);

// The name of its group.
API const char *voice_get_group(Voice *voice);

// Moves it to another group.
API Status voice_set_group(Voice *voice, const char *group);

// How many seconds into its sound it is.
API double voice_get_position(Voice *voice);

// Jumps to a time in its sound.
API Status voice_set_position(Voice *voice, double position);

// Its sound's length in seconds.
API double voice_get_duration(Voice *voice);

// True until it ends, except while it or its group is paused.
API bool voice_get_playing(Voice *voice);

// Whether it has run out or been stopped.
API bool voice_get_ended(Voice *voice);

// Whether the voice itself is paused.
API bool voice_get_paused(Voice *voice);

// Pauses or resumes it.
API void voice_set_paused(Voice *voice, bool paused);

// Holds it where it is, fades included.
API void voice_pause(Voice *voice);

// Goes on from where it was paused.
API void voice_resume(Voice *voice);

// Moves its volume to a new one over some seconds.
API Status voice_fade(Voice *voice, double volume, double seconds);

// Ends it, after fading out for `fade` seconds.
API Status voice_stop(Voice *voice, double fade OR(0));
