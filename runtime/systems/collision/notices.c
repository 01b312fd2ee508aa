#include "systems/collision/notices.h"

#include "systems/collision/pairs.h"

#include <stdlib.h>

// The round has reached `cursor` and ends at `last`. Below `kept` are pairs that wait for a pause
// to end.
static uint32_t kept, cursor, last;

static int compare_pairs(const void *first, const void *second) {
    const Pair *a = pair_at(*(const Slot *)first);
    const Pair *b = pair_at(*(const Slot *)second);
    if (a->is_touching != b->is_touching) {
        return a->is_touching ? 1 : -1;
    }
    int side = a->blocks[0].serial == b->blocks[0].serial;
    if (a->blocks[side].serial != b->blocks[side].serial) {
        return a->blocks[side].serial < b->blocks[side].serial ? -1 : 1;
    }
    return a < b ? -1 : a > b;
}

void notices_sort_from(uint32_t first) {
    if (first < pair_queue.count) {
        qsort(pair_queue.items + first, pair_queue.count - first, sizeof(Slot), compare_pairs);
    }
}

void notices_open(void) {
    kept = 0;
    cursor = 0;
    last = pair_queue.count;
}

static bool take_notice(Pair *pair, CollisionNotice *notice) {
    const Block blocks[] = {block_ref_target(&pair->blocks[0]), block_ref_target(&pair->blocks[1])};
    if (!blocks[0] || !blocks[1]) {
        return false;
    }
    // A bullet that its first target destroyed does not also hit a second.
    if (pair->has_just_begun) {
        bool still_counts = block_is_active(blocks[0]) && block_is_active(blocks[1]);
        pair->has_just_begun = false;
        pair->is_owed[0] = still_counts && !pair->was_told[0];
        pair->is_owed[1] = still_counts && !pair->was_told[1];
    }
    for (int turn = 0; turn < 4; turn++) {
        int side = turn % 2;
        bool is_begin = turn < 2;
        bool is_due = is_begin ? pair->is_owed[side] : pair->was_told[side] && !pair->is_touching;
        if (is_due && block_is_awake(blocks[side])) {
            const Touch *touch = &pair->touch;
            cpVect normal = side ? cpvsub(cpvzero, touch->normal) : cpvadd(cpvzero, touch->normal);
            *notice = (CollisionNotice){blocks[side],   blocks[!side], is_begin, touch->point.x,
                                        touch->point.y, normal.x,      normal.y, touch->speed};
            pair->is_owed[side] = false;
            pair->was_told[side] = is_begin;
            return true;
        }
    }
    return false;
}

// Only a paused block can still have a call due.
static bool is_waiting(const Pair *pair) {
    for (int side = 0; side < 2; side++) {
        bool is_due = pair->is_touching ? pair->is_owed[side] : pair->was_told[side];
        if (is_due && block_is_active(block_ref_target(&pair->blocks[side])) &&
            block_ref_target(&pair->blocks[!side])) {
            return true;
        }
    }
    return false;
}

bool notices_next(CollisionNotice *notice) {
    for (; cursor < last; cursor++) {
        Slot slot = pair_queue.items[cursor];
        Pair *pair = pair_at(slot);
        if (take_notice(pair, notice)) {
            return true;
        }
        pair->is_queued = is_waiting(pair);
        if (pair->is_queued) {
            pair_queue.items[kept++] = slot;
        } else if (pair->is_dropped) {
            pool_give_back(&pair_pool, slot);
        }
    }
    for (; cursor < pair_queue.count; cursor++) {
        pair_queue.items[kept++] = pair_queue.items[cursor];
    }
    pair_queue.count = kept;
    cursor = kept;
    return false;
}

Slot notices_waiting_pair(uint32_t index) {
    uint32_t place = index < kept ? index : index - kept + cursor;
    return place < pair_queue.count ? pair_queue.items[place] : 0;
}

void notices_discard(void) {
    CollisionNotice notice;
    notices_open();
    while (notices_next(&notice)) {
    }
}
