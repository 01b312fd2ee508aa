#include "systems/audio/sound.h"

#include "audio/device.h"
#include "platform/window.h"
#include "systems/audio/audio.h"
#include "systems/audio/ranges.h"
#include "systems/audio/voice.h"
#include "systems/camera/camera.h"
#include "systems/transform/transform.h"

typedef struct Sound {
    AssetRef clip;
    bool playing, paused, loop;
    double volume, pitch, range, position;
    List *group;
    // Counts as a user of the voice.
    Voice *voice;
} Sound;

typedef struct Listener {
    Point place;
    // A point's pan is its offset from `place`, times this.
    Point pan_axis;
} Listener;

static Sound *sound_at(Slot slot) {
    return pool_record(&sound_kind.pool, slot);
}

static Listener find_listener(void) {
    const Viewport *viewport = window_viewport();
    Affine view = camera_view();
    return (Listener){affine_undo(&view, viewport->width / 2, viewport->height / 2),
                      {view.a / viewport->width, view.c / viewport->width}};
}

static void apply_settings(Slot slot, const Listener *listener) {
    const Sound *sound = sound_at(slot);
    Block block = component_owner(&sound_kind, slot);
    Voice *voice = sound->voice;
    device_lock();
    ramp_to(&voice->volume, sound->volume, 0);
    voice->pitch = sound->pitch;
    voice->loops = sound->loop;
    if (block_has_flag(block, BLOCK_FLAG_ALIVE)) {
        voice->is_paused = sound->paused || !block_is_awake(block);
    }
    voice->nearness = 1;
    voice->pan = 0;
    if (sound->range > 0) {
        Affine world = transform_world(block);
        double dx = world.x - listener->place.x;
        double dy = world.y - listener->place.y;
        voice->nearness = clamp(1 - sqrt(dx * dx + dy * dy) / sound->range, 0, 1);
        voice->pan = clamp(dx * listener->pan_axis.x + dy * listener->pan_axis.y, -1, 1);
    }
    device_unlock();
}

static void let_go(Sound *sound) {
    asset_release((Asset *)sound->voice);
    sound->voice = NULL;
}

static void cut_off(Sound *sound, double fade) {
    if (sound->voice) {
        voice_stop(sound->voice, fade);
        let_go(sound);
    }
}

// Lets a sound that would end by itself do so.
static void leave_voice(Slot slot) {
    Sound *sound = sound_at(slot);
    if (sound->voice && (sound->loop || sound->voice->loops || sound->voice->is_paused)) {
        cut_off(sound, 0);
    }
    let_go(sound);
}

static bool start_if_due(Slot slot, const Listener *listener) {
    Sound *sound = sound_at(slot);
    if (sound->voice || !sound->playing || !sound->clip) {
        return true;
    }
    sound->voice = audio_start_clip(asset_of(sound->clip), list_text(sound->group), 0);
    if (!sound->voice) {
        return false;
    }
    asset_retain(&sound->voice->asset);
    apply_settings(slot, listener);
    return voice_set_position(sound->voice, sound->position);
}

// At once, so that it is heard even if the block is destroyed in this step.
static bool start_now(Slot slot) {
    Listener listener = find_listener();
    return start_if_due(slot, &listener);
}

Status sound_play(Self self) {
    Sound *sound = sound_at(self);
    leave_voice(self);
    sound->playing = true;
    sound->position = 0;
    return start_now(self);
}

Status sound_stop(Self self, double fade) {
    if (!check_seconds("fade", fade)) {
        return false;
    }
    Sound *sound = sound_at(self);
    cut_off(sound, fade);
    sound->playing = false;
    sound->position = 0;
    return true;
}

static bool on_clip(Slot slot) {
    Sound *sound = sound_at(slot);
    if (sound->voice && sound->voice->clip != asset_of(sound->clip)) {
        leave_voice(slot);
        sound->position = 0;
    }
    return true;
}

static bool on_playing(Slot slot) {
    const Sound *sound = sound_at(slot);
    if (!sound->playing) {
        return sound_stop(slot, 0);
    }
    return sound->voice && voice_get_ended(sound->voice) ? sound_play(slot) : start_now(slot);
}

static bool on_position(Slot slot) {
    const Sound *sound = sound_at(slot);
    return !sound->voice || voice_set_position(sound->voice, sound->position);
}

static bool on_group(Slot slot) {
    const Sound *sound = sound_at(slot);
    const char *name = list_text(sound->group);
    return sound->voice ? voice_set_group(sound->voice, name) : group_named(name) != NULL;
}

Status sound_follow_blocks(void) {
    Listener listener = find_listener();
    for (Slot slot = 1; slot < sound_kind.pool.end; slot++) {
        Block block = component_owner(&sound_kind, slot);
        if (block && sound_at(slot)->voice) {
            apply_settings(slot, &listener);
        } else if (block_is_awake(block) && !start_if_due(slot, &listener)) {
            return false;
        }
    }
    return true;
}

void sound_follow_voices(void) {
    device_lock();
    for (Slot slot = 1; slot < sound_kind.pool.end; slot++) {
        Sound *sound = sound_at(slot);
        if (sound->voice && playback_is_over(sound->voice)) {
            sound_stop(slot, 0);
        } else if (sound->voice) {
            sound->position = sound->voice->position / sound->voice->rate;
        }
    }
    device_unlock();
}

static const Property properties[] = {
    {ASSET_REF(Sound, clip, clip), .on_write = on_clip, .doc = "What it plays: a path or a clip."},
    {BOOLEAN(Sound, playing), .initial = {1}, .on_write = on_playing, .is_outside = true,
     .doc = "Starts and stops it. It becomes false when the clip ends."},
    {BOOLEAN(Sound, paused), .doc = "Holds it where it is."},
    {BOOLEAN(Sound, loop), .doc = "Whether it starts again when the clip ends."},
    {NUMBER(Sound, volume), .initial = {1}, .maximum = VOLUME_LIMIT,
     .doc = "How loud it is up close, where 1 is as recorded."},
    {NUMBER(Sound, pitch), .initial = {1}, .minimum = LOWEST_PITCH, .maximum = HIGHEST_PITCH,
     .doc = "Its speed, where 2 is an octave up."},
    {NUMBER(Sound, range), .initial = {1000}, .maximum = 1e12,
     .doc = "The distance at which it falls silent. With 0 it sounds the same from everywhere."},
    {NUMBER(Sound, position), .maximum = SECONDS_LIMIT, .on_write = on_position, .is_outside = true,
     .doc = "How many seconds into the clip it is."},
    {STRING(Sound, group), .initial_text = "effects", .on_write = on_group,
     .doc = "The group whose volume and pause it obeys."},
    {0},
};

Kind sound_kind = {.properties = properties, .pool = POOL_OF(Sound), .on_remove = leave_voice};
