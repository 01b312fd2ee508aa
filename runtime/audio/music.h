// The music: one track at a time, each fading out before the next fades in.
#pragma once

#include "audio/playback.h"

// The voice of the track at a path: the present one if that is it, or else a new one that takes
// over within `fade_seconds`. NULL with an error, and then the music is as it was.
Voice *music_change(const char *path, Group *group, double fade_seconds);

// The track that plays or is about to, unless it is fading out. Otherwise NULL.
Voice *music_current(void);

// Reads the present track again, if it is streamed from that path. False with an error.
bool music_renew(const char *path);

void music_stop(double fade_seconds);

// Brings on the next track when its turn comes. Call it in place of mixer_update.
void music_update(void);
