#include "audio/device.h"

#include "base/error.h"
#include "platform/window.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdio.h>

enum {
    BUFFER_FRAMES = 1024
};

static bool is_open;
// Only a live device has one.
static SDL_mutex *lock;

static bool start_driver(void) {
    // With libsamplerate. SDL's own resampler drops part of a frame from each block, which buzzes.
    SDL_SetHint(SDL_HINT_AUDIO_RESAMPLING_MODE, "fast");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    if (Mix_OpenAudioDevice(DEVICE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    return true;
}

static bool start_live(void) {
    const char *chosen = SDL_GetHint(SDL_HINT_AUDIODRIVER);
    if (window_is_headless() && !(chosen && chosen[0])) {
        return false;
    }
    if (!start_driver()) {
        fprintf(stderr, "cgame: going on without sound: %s\n", SDL_GetError());
        return false;
    }
    lock = SDL_CreateMutex();
    return true;
}

static bool start_dummy(void) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    return start_driver() || error_set("can't start the sound decoders: %s", SDL_GetError());
}

bool device_open(void) {
    is_open = is_open || start_live() || start_dummy();
    return is_open;
}

void device_close(void) {
    if (is_open) {
        Mix_CloseAudio();
        Mix_Quit();
        SDL_DestroyMutex(lock);
        lock = NULL;
        is_open = false;
    }
}

bool device_is_live(void) {
    return lock != NULL;
}

void device_set_mixer(void (*mix)(void *unused, uint8_t *frames, int size)) {
    if (device_is_live()) {
        Mix_SetPostMix(mix, NULL);
    }
}

void device_lock(void) {
    if (lock) {
        SDL_LockMutex(lock);
    }
}

void device_unlock(void) {
    if (lock) {
        SDL_UnlockMutex(lock);
    }
}
