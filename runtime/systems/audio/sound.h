#pragma once

#include "systems/world/component.h"

// Plays a clip from where its block is, as heard from the centre of the view.
KIND(sound);

// Plays the clip from its start. If it was playing and does not loop, the two overlap.
API Status sound_play(Self self);

// Stops it, after fading out for `fade` seconds.
API Status sound_stop(Self self, double fade OR(0));

// Brings the voices into line with their components. Call it when the step's blocks have moved.
ENGINE Status sound_follow_blocks(void);

// Tells the components how far their voices have come. Call it after audio_update.
ENGINE void sound_follow_voices(void);
