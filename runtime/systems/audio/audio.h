// cs.audio, less `play` and `music`, whose options lua/systems/audio.lua reads.
#pragma once

#include "audio/playback.h"

// A group's volume; with no group, the master's, which is over all of them.
API Status audio_get_volume(const char *group OR(NULL), double *volume);

// Sets a group's volume, or the master's.
API Status audio_set_volume(double volume, const char *group OR(NULL));

// Moves a group's volume, or the master's, to a new one over some seconds.
API Status audio_fade(double volume, double seconds, const char *group OR(NULL));

// Holds a group's voices, or all of them, including those that start later.
API Status audio_pause(const char *group OR(NULL));

// Undoes `pause` with the same argument.
API Status audio_resume(const char *group OR(NULL));

// Whether a group, or the master, is paused.
API Status audio_is_paused(const char *group OR(NULL), bool *is_paused);

// Ends a group's voices, or all of them, after fading out for `fade` seconds.
API Status audio_stop(const char *group OR(NULL), double fade OR(0));

// How many voices of a group, or in all, have not ended.
API Status audio_count(const char *group OR(NULL), int *count);

// Fades the music out for `fade` seconds, and ends it.
API Status audio_stop_music(double fade OR(0));

// These give NULL with an error. The voice starts at the next audio_update.
ENGINE Voice *audio_start_clip(Clip *clip, const char *group, double fade);
ENGINE Voice *audio_start_music(const char *path, const char *group, double fade);

// NULL if there is none.
ENGINE Voice *audio_current_music(void);

// Call it after each step, and with no time after each frame.
ENGINE void audio_update(double dt);

void audio_close(void);
