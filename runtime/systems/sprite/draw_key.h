// A place in the draw order.
#pragma once

#include "base/api.h"

ENGINE typedef struct DrawKey {
    double layer;
    uint64_t serial;
} DrawKey;

static inline bool draw_key_is_before(DrawKey a, DrawKey b) {
    return a.layer < b.layer || (a.layer == b.layer && a.serial < b.serial);
}
