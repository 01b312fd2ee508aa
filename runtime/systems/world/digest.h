// Sums up the state of blocks and C components, so that a replay can be compared with its
// recording.
#pragma once

#include "systems/world/component.h"

// Of the properties of the components in `count` slots from `first`. Those that have their default
// do not count, so a new property changes no digest.
ENGINE uint32_t digest_components(const Kind *kind, Slot first, uint32_t count);

// Of the places in the tree, and the own flags, of `count` blocks from `first`.
ENGINE uint32_t digest_blocks(Block first, uint32_t count);
