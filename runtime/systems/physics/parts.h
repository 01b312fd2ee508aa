// Which colliders belong to which body, and what they add up to.
#pragma once

#include "systems/physics/record.h"

// The body of a block or of its nearest ancestor that has one, or 0.
Slot body_above(Block block);

// Gives a collider to a body, or with 0 to none.
void parts_assign(Slot collider, Slot body);

// Gives the parts of a body to another, or to itself once it has changed.
void parts_hand_over(Slot from, Slot to);

// A body's first collider, for `after` 0, or its next. Returns 0 at the end.
Slot parts_next(Slot body, Slot after);

// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOR_EACH_PART(part, body) \
    for (Slot part = parts_next(body, 0); part; part = parts_next(body, part))
// NOLINTEND(bugprone-macro-parentheses)

static inline bool is_part_present(Slot part) {
    return collider_at(part)->is_placed && block_is_active(collider_block(part));
}

// Brings `build` up to date. Call placement_sync first. False if the block is nowhere in range.
bool parts_measure(Slot body);
