#include "systems/collision/saved_contacts.h"

#include "systems/collision/move.h"
#include "systems/collision/notices.h"
#include "systems/collision/pairs.h"
#include "systems/collision/placement.h"

bool saved_contact_next(Block block, SavedContact *contact) {
    Slot collider = component_of(&collider_kind, block);
    while (collider) {
        const Pair *last = pair_at(contact->cursor);
        contact->cursor = contact->cursor ? last->next[pair_side_of(last, collider)]
                                          : collider_at(collider)->first_pair;
        if (!contact->cursor) {
            break;
        }
        const Pair *pair = pair_at(contact->cursor);
        bool matters = pair_was_told(pair) || pair_is_pressing(pair);
        if (matters && pair_side_of(pair, collider) == 0) {
            contact->other = block_ref_target(&pair->blocks[1]);
            contact->piece = pair->piece || pair->colliders[1] ? (double)pair->piece : -1;
            memcpy(contact->was_told, pair->was_told, sizeof contact->was_told);
            memcpy(contact->impulses, pair->grips, sizeof contact->impulses);
            return true;
        }
    }
    return false;
}

Block saved_contact_next_parting(SavedContact *contact) {
    for (Slot slot; (slot = notices_waiting_pair(contact->cursor++));) {
        const Pair *pair = pair_at(slot);
        Block block = block_ref_target(&pair->blocks[0]);
        if (block && pair->is_dropped && pair_was_told(pair)) {
            contact->other = block_ref_target(&pair->blocks[1]);
            memcpy(contact->was_told, pair->was_told, sizeof contact->was_told);
            return block;
        }
    }
    return 0;
}

Block saved_contact_floor(Block block) {
    Slot collider = component_of(&collider_kind, block);
    if (!collider || !collider_at(collider)->on_floor) {
        return 0;
    }
    placement_sync();
    return move_carrier_of(collider);
}

Status saved_contact_restore(Block block, const SavedContact *contact) {
    Slot collider = component_of(&collider_kind, block);
    Obstacle other = {.block = contact->other};
    other.collider = contact->piece != 0 ? 0 : component_of(&collider_kind, other.block);
    if (!collider || block == other.block) {
        return true;
    }
    Slot slot = pair_get(collider, &other, contact->piece > 0 ? (uint32_t)contact->piece : 0);
    if (slot) {
        Pair *pair = pair_at(slot);
        memcpy(pair->was_told, contact->was_told, sizeof pair->was_told);
        memcpy(pair->grips, contact->impulses, sizeof pair->grips);
        pair->is_touching = pair->was_told[0] && pair->was_told[1];
        // It lasts only if the next search finds it too.
        pair->found_step = placement_step - 1;
    }
    return slot != 0;
}

Status saved_contact_restore_parting(Block block, const SavedContact *contact) {
    return pair_add_parting(block, contact->other, contact->was_told);
}

Status saved_contact_restore_floor(Block block, Block floor) {
    Slot collider = component_of(&collider_kind, block);
    placement_sync();
    return !collider || block_is_within(floor, block) || move_stand(collider, floor);
}
