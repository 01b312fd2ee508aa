// SDL_image's GIF decoder overruns its tables on damaged codes, so they are checked first.
#pragma once

#include "base/api.h"

// Whether the frame whose descriptor starts at `offset` has sound codes for that many pixels.
bool gif_frame_is_whole(const uint8_t *bytes, size_t size, size_t offset, int64_t pixel_count);
