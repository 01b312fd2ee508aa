// SDL_mixer's one music stream. It only decodes: the mixer applies the volume and the fades.
#pragma once

#include "audio/playback.h"

// Makes the stream do what its voice says, and ends the voice when the stream runs out.
void stream_follow(Voice *voice);

// Afterwards the stream no longer reads its voice's recording.
void stream_close(void);
