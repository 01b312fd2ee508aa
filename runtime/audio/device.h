// The sound device, and the lock between the game's thread and the device's.
#pragma once

#include "base/api.h"

enum {
    DEVICE_RATE = 44100
};

// Opens it unless it is open. SDL_mixer decodes nothing without a device, so when the run is
// headless or the machine has none, it gets SDL's dummy.
bool device_open(void);

void device_close(void);

// False for the dummy, which is given nothing to play.
bool device_is_live(void);

// Has a live device call `mix` on its own thread, with stereo frames that hold only the stream.
void device_set_mixer(void (*mix)(void *unused, uint8_t *frames, int size));

// Guards what `mix` touches, and may be nested. Never call SDL_mixer while holding it.
void device_lock(void);
void device_unlock(void);
