#include "systems/audio/voice.h"

#include "audio/device.h"
#include "systems/audio/ranges.h"

// For the fields that the device's thread changes. Only the game's thread changes the others.
static double read_number(const double *field) {
    device_lock();
    double value = *field;
    device_unlock();
    return value;
}

static bool write_number(double *field, double value) {
    device_lock();
    *field = value;
    device_unlock();
    return true;
}

double voice_get_volume(Voice *voice) {
    return read_number(&voice->volume.value);
}

Status voice_set_volume(Voice *voice, double volume) {
    return voice_fade(voice, volume, 0);
}

double voice_get_pitch(Voice *voice) {
    return voice->pitch;
}

Status voice_set_pitch(Voice *voice, double pitch) {
    if (voice->is_music && pitch != 1) {
        return error_set("music has no pitch; play the file with cs.audio.play instead");
    }
    return error_check_range("pitch", pitch, LOWEST_PITCH, HIGHEST_PITCH) &&
           write_number(&voice->pitch, pitch);
}

double voice_get_pan(Voice *voice) {
    return voice->pan;
}

Status voice_set_pan(Voice *voice, double pan) {
    return error_check_range("pan", pan, -1, 1) && write_number(&voice->pan, pan);
}

bool voice_get_loop(Voice *voice) {
    return voice->loops;
}

void voice_set_loop(Voice *voice, bool loop) {
    device_lock();
    voice->needs_cue |= loop != voice->loops;
    voice->loops = loop;
    device_unlock();
}

const char *voice_get_group(Voice *voice) {
    return voice->group->name;
}

Status voice_set_group(Voice *voice, const char *group) {
    Group *found = group_named(group);
    if (!found) {
        return false;
    }
    device_lock();
    voice->group = found;
    device_unlock();
    return true;
}

double voice_get_position(Voice *voice) {
    return read_number(&voice->position) / voice->rate;
}

Status voice_set_position(Voice *voice, double position) {
    if (!check_seconds("position", position)) {
        return false;
    }
    device_lock();
    playback_seek(voice, position);
    device_unlock();
    return true;
}

double voice_get_duration(Voice *voice) {
    return voice->length / voice->rate;
}

bool voice_get_playing(Voice *voice) {
    return !voice_get_ended(voice) && !playback_is_held(voice);
}

bool voice_get_ended(Voice *voice) {
    device_lock();
    bool is_over = playback_is_over(voice);
    device_unlock();
    return is_over;
}

bool voice_get_paused(Voice *voice) {
    return voice->is_paused;
}

void voice_set_paused(Voice *voice, bool paused) {
    device_lock();
    voice->is_paused = paused;
    device_unlock();
}

void voice_pause(Voice *voice) {
    voice_set_paused(voice, true);
}

void voice_resume(Voice *voice) {
    voice_set_paused(voice, false);
}

Status voice_fade(Voice *voice, double volume, double seconds) {
    if (!check_fade(volume, seconds)) {
        return false;
    }
    device_lock();
    ramp_to(&voice->volume, volume, seconds);
    device_unlock();
    return true;
}

Status voice_stop(Voice *voice, double fade) {
    if (!check_seconds("fade", fade)) {
        return false;
    }
    device_lock();
    playback_stop(voice, fade);
    device_unlock();
    return true;
}
