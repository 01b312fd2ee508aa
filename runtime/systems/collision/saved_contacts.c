#include "systems/collision/saved_contacts.h"

#include "systems/collision/move.h"
#include "systems/collision/notices.h"
#include "systems/collision/pairs.h"
#include "systems/collision/placement.h"

static void describe(const Pair *pair, SavedContact *contact) {
    contact->other = block_ref_target(&pair->blocks[1]);
    contact->piece = pair->piece || pair->colliders[1] ? (double)pair->piece : -1;
    memcpy(contact->was_told, pair->was_told, sizeof contact->was_told);
    memcpy(contact->impulses, pair->grips, sizeof contact->impulses);
}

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
        bool matters = pair->was_told[0] || pair->was_told[1] || pair_is_pressing(pair);
        if (matters && pair_side_of(pair, collider) == 0) {
            describe(pair, contact);
            return true;
        }
    }
    return false;
}

bool saved_contact_next_due(SavedContact *contact, SavedCalls *calls) {
    Slot slot = notices_waiting_pair(contact->cursor++);
    if (!slot) {
        return false;
    }
    const Pair *pair = pair_at(slot);
    describe(pair, contact);
    // A pair that was dropped has no use for its piece, and a loaded one has none.
    contact->piece = pair->is_dropped ? 0 : contact->piece;
    calls->block = block_ref_target(&pair->blocks[0]);
    calls->is_new = pair->has_just_begun;
    calls->is_touching = pair->is_touching;
    calls->is_dropped = pair->is_dropped;
    memcpy(calls->is_owed, pair->is_owed, sizeof calls->is_owed);
    memcpy(calls->touch, &pair->touch, sizeof calls->touch);
    return true;
}

Block saved_contact_floor(Block block) {
    Slot collider = component_of(&collider_kind, block);
    if (!collider || !collider_at(collider)->on_floor) {
        return 0;
    }
    placement_sync();
    return move_carrier_of(collider);
}

static bool can_touch(Block block, const SavedContact *contact) {
    return component_of(&collider_kind, block) && block != contact->other;
}

static Slot restore_pair(Block block, const SavedContact *contact) {
    Obstacle other = {.block = contact->other};
    other.collider = contact->piece != 0 ? 0 : component_of(&collider_kind, other.block);
    Slot slot = pair_get(component_of(&collider_kind, block), &other,
                         contact->piece > 0 ? (uint32_t)contact->piece : 0);
    if (slot) {
        // It lasts only if the next search finds it too.
        pair_at(slot)->found_step = placement_step - 1;
    }
    return slot;
}

Status saved_contact_restore(Block block, const SavedContact *contact) {
    if (!can_touch(block, contact)) {
        return true;
    }
    Slot slot = restore_pair(block, contact);
    if (slot) {
        Pair *pair = pair_at(slot);
        memcpy(pair->was_told, contact->was_told, sizeof pair->was_told);
        memcpy(pair->grips, contact->impulses, sizeof pair->grips);
        pair->is_touching = pair->was_told[0] && pair->was_told[1];
    }
    return slot != 0;
}

Status saved_contact_restore_due(const SavedContact *contact, const SavedCalls *calls) {
    bool is_dropped = calls->is_dropped || !can_touch(calls->block, contact);
    Slot slot = is_dropped ? pair_add_dropped(calls->block, contact->other)
                           : restore_pair(calls->block, contact);
    if (slot) {
        Pair *pair = pair_at(slot);
        pair->has_just_begun = calls->is_new;
        pair->is_touching = calls->is_touching && !is_dropped;
        memcpy(pair->was_told, contact->was_told, sizeof pair->was_told);
        memcpy(pair->is_owed, calls->is_owed, sizeof pair->is_owed);
        memcpy(&pair->touch, calls->touch, sizeof pair->touch);
        pair_enqueue(slot);
    }
    return slot != 0;
}

Status saved_contact_restore_floor(Block block, Block floor) {
    Slot collider = component_of(&collider_kind, block);
    placement_sync();
    return !collider || block_is_within(floor, block) || move_stand(collider, floor);
}
