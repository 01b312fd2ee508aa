#pragma once

#include "base/api.h"

// Rewrites a WAV file in place where SDL would refuse or misread it: 64-bit floats become 32-bit
// ones, and a data chunk gets the size that it really has.
void wav_mend(uint8_t *bytes, size_t size);
