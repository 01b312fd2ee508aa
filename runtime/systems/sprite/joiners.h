// Sorts the sprites that join the draw order.
#pragma once

#include "base/pool.h"
#include "systems/sprite/draw_key.h"

// A sprite that needs a place in the order. Scripts that draw are sorted likewise, by their places.
ENGINE typedef struct Joiner {
    DrawKey key;
    Slot sprite;
    // For the sorting.
    uint32_t rank;
} Joiner;

// Equal keys keep their order. `spare` has room for as many again.
ENGINE void joiners_sort(Joiner *items, size_t count, Joiner *spare);
