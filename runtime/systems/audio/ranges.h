// The values that scripts may give. Each check is false with an error.
#pragma once

#include "base/error.h"

#define VOLUME_LIMIT 100.0
#define LOWEST_PITCH 0.01
#define HIGHEST_PITCH 100.0
#define SECONDS_LIMIT 1e9

static inline bool check_seconds(const char *name, double seconds) {
    return error_check_range(name, seconds, 0, SECONDS_LIMIT);
}

static inline bool check_fade(double volume, double seconds) {
    return error_check_range("volume", volume, 0, VOLUME_LIMIT) &&
           check_seconds("seconds", seconds);
}
