// The voices that play. A live device mixes them on its thread; without one they keep game time.
#pragma once

#include "audio/playback.h"

// Opens the device and starts mixing, unless that has been done. False with an error.
bool mixer_start(void);

// Holds a new voice until it ends. False with an error.
bool mixer_add(Voice *voice);

// Starts the voices that are ready, and lets go of those that have ended.
void mixer_update(void);

// Lets game time pass, which counts only without a live device.
void mixer_pass_time(double seconds);

// Fits the voices that play a clip to its new samples. Call it under device_lock.
void mixer_follow_clip(const Clip *clip);

// Stops a group's voices; for the master, all.
void mixer_stop(const Group *group, double fade_seconds);

// Of a group's voices that have not ended.
int mixer_count(const Group *group);
