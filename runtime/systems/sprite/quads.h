// Turns sprites into quads.
#pragma once

#include "systems/sprite/run.h"

// Writes a quad for each of the run's sprites at `indices` that shows in `bounds`, and returns how
// many it wrote. The quads and the bounds are measured from `origin`, a point of the world.
// `quads` is for sprites at rest. If it is NULL, they go straight into the batch, whose paint must
// be the default, and may be left otherwise.
uint32_t sprite_quads(Slot run, const uint8_t *indices, uint32_t count, Point origin, Box bounds,
                      SpriteQuad *quads);

// Whether all of a run's sprites are shown, and differ only in their transforms.
bool sprite_quads_are_alike(Slot run);
