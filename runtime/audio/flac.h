// SDL_mixer reads as many channels from each FLAC frame as the file's header says, even past the
// frame's own.
#pragma once

#include "base/api.h"

// False for a FLAC file with a frame that has another number of channels than the header.
bool flac_channels_agree(const uint8_t *bytes, size_t size);
