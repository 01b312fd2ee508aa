// A run is a stretch of the draw order. It caches the quads of its sprites that are at rest,
// so a change costs at most one run's work.
#pragma once

#include "base/array.h"
#include "base/pool.h"
#include "gfx/batch.h"

enum {
    RUN_SIZE = 256
};

typedef struct SpriteQuad {
    Texture *texture;
    // The sprite's place in its run.
    uint32_t index;
    Quad quad;
} SpriteQuad;

typedef struct Run {
    uint32_t count;
    Slot sprites[RUN_SIZE];
    // Some of its sprites were removed, or changed layer.
    bool has_leavers;
    // As of its last review, with none changed since. Drawing then reads only their transforms.
    bool are_alike;
    // The number of the area for which `cached` and `restless` hold; 0 if they are out of date.
    uint64_t cached_area;
    ARRAY(SpriteQuad) cached;
    // The places of the sprites that are not cached.
    uint32_t restless_count;
    uint8_t restless[RUN_SIZE];
} Run;

extern Pool sprite_runs;

static inline Run *run_at(Slot slot) {
    return (Run *)sprite_runs.records + slot;
}

void run_free(Slot slot);
