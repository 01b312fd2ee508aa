// Reads and edits a FLAC file in memory, to steer SDL_mixer round its faults.
#pragma once

#include "base/api.h"

// False for another kind of file.
bool flac_read_format(const uint8_t *bytes, size_t size, uint32_t *rate, int *channels);

// For a file whose format could be read.
void flac_claim_rate(uint8_t *bytes, uint32_t rate);

// False for a FLAC file with a frame that has another number of channels than the header.
// SDL_mixer would read as many as the header says, even past the frame's own.
bool flac_channels_agree(const uint8_t *bytes, size_t size);

// Gives a FLAC file tags that loop the whole of it: without them, SDL_mixer empties its resampler
// as it starts over. The bytes may move. Other files stay as they are. False when memory runs out.
bool flac_add_loop(char **bytes, size_t *size);
