#pragma once

#include "systems/world/component.h"

// Plays a sheet's clips on the block's sprite, which it adds if there is none.
KIND(animation);

// Plays a clip, unless it is the current one, and then the clip `next`.
API Status animation_play(Self self, const char *clip, const char *next OR(NULL));

// Plays the current clip from its start.
API Status animation_restart(Self self);

// Gives the sprite the current frame.
ENGINE Status animation_show(Slot slot);
