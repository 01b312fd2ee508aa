// What colliders remember of each other, for saves.
#pragma once

#include "systems/world/block.h"

ENGINE typedef struct SavedContact {
    // Where the search has got to. Start with 0.
    Slot cursor;
    Block other;
    // 0 for the other's collider, -1 for the whole of its map, or else a piece of the map.
    double piece;
    // Whether the block's own scripts, and the other's, have had on_collide.
    bool was_told[2];
    // At each of two points, along the normal and across it.
    double impulses[4];
} SavedContact;

// What a contact's scripts have yet to hear, as during a pause.
ENGINE typedef struct SavedCalls {
    // The contact's first side, or 0 if that has been freed.
    Block block;
    // As in a Pair.
    bool is_new, is_touching, is_dropped, is_owed[2];
    // The point, the normal and the speed.
    double touch[5];
} SavedCalls;

// Finds the next of the contacts whose first side is the block's collider. False when none is left.
ENGINE bool saved_contact_next(Block block, SavedContact *contact);

// Finds the next contact, of any block, in the order of the calls. False when none is left.
ENGINE bool saved_contact_next_due(SavedContact *contact, SavedCalls *calls);

// The floor that carries the block's collider, or 0.
ENGINE Block saved_contact_floor(Block block);

// Both do nothing if the blocks no longer have what it takes.
ENGINE Status saved_contact_restore(Block block, const SavedContact *contact);
ENGINE Status saved_contact_restore_floor(Block block, Block floor);

// Call it after the contacts are restored.
ENGINE Status saved_contact_restore_due(const SavedContact *contact, const SavedCalls *calls);
