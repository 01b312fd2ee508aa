#include "systems/audio/audio.h"

#include "audio/device.h"
#include "audio/mixer.h"
#include "audio/music.h"
#include "audio/stream.h"
#include "systems/audio/ranges.h"

Status audio_get_volume(const char *group, double *volume) {
    const Group *found = group_named(group);
    if (!found) {
        return false;
    }
    device_lock();
    *volume = found->volume.value;
    device_unlock();
    return true;
}

Status audio_set_volume(double volume, const char *group) {
    return audio_fade(volume, 0, group);
}

Status audio_fade(double volume, double seconds, const char *group) {
    Group *found = group_named(group);
    if (!found || !check_fade(volume, seconds) || (seconds > 0 && !mixer_start())) {
        return false;
    }
    device_lock();
    ramp_to(&found->volume, volume, seconds);
    device_unlock();
    return true;
}

static bool set_paused(const char *group, bool is_paused) {
    Group *found = group_named(group);
    if (!found) {
        return false;
    }
    device_lock();
    found->is_paused = is_paused;
    device_unlock();
    return true;
}

Status audio_pause(const char *group) {
    return set_paused(group, true);
}

Status audio_resume(const char *group) {
    return set_paused(group, false);
}

Status audio_is_paused(const char *group, bool *is_paused) {
    const Group *found = group_named(group);
    *is_paused = found && found->is_paused;
    return found != NULL;
}

Status audio_stop(const char *group, double fade) {
    const Group *found = group_named(group);
    if (!found || !check_seconds("fade", fade)) {
        return false;
    }
    mixer_stop(found, fade);
    return true;
}

Status audio_count(const char *group, int *count) {
    const Group *found = group_named(group);
    *count = found ? mixer_count(found) : 0;
    return found != NULL;
}

Status audio_stop_music(double fade) {
    if (!check_seconds("fade", fade)) {
        return false;
    }
    music_stop(fade);
    return true;
}

Voice *audio_start_clip(Clip *clip, const char *group, double fade) {
    Group *found = group_named(group);
    Voice *voice = found ? playback_of_clip(clip, found) : NULL;
    if (!voice) {
        return NULL;
    }
    playback_fade_in(voice, fade);
    return mixer_add(voice) ? voice : NULL;
}

Voice *audio_start_music(const char *path, const char *group, double fade) {
    Group *found = group_named(group);
    return found ? music_change(path, found, fade) : NULL;
}

Voice *audio_current_music(void) {
    return music_current();
}

void audio_update(double dt) {
    music_update();
    if (dt > 0) {
        mixer_pass_time(dt);
    }
}

void audio_close(void) {
    stream_close();
    device_close();
}
