#include "systems/sprite/order.h"

#include "base/memory.h"
#include "systems/sprite/joiners.h"

enum {
    // A workspace this small is always kept.
    USUAL_JOINERS = 1024,
};

typedef struct Merge {
    const Joiner *next;
    const Joiner *end;
    // The run being filled, or 0.
    Slot open;
} Merge;

RunList sprite_order;
static RunList earlier_order;

// The joiners, and room to sort them.
static ARRAY(Joiner) workspace;

// Counts the joiners, and flags the runs that they leave.
static size_t count_joiners(void) {
    size_t count = 0;
    const Pool pool = sprite_kind.pool;
    FOR_EACH_MARKED(slot, pool) {
        Slot run = sprite_at(slot)->run;
        bool changed_layer = pool.marks[slot] & SPRITE_CHANGED_LAYER;
        if (run && changed_layer) {
            run_at(run)->has_leavers = true;
        }
        count += !run || changed_layer;
    }
    return count;
}

// Takes the leavers out of a run, and appends those that are to join again.
static Joiner *remove_leavers(Slot run_slot, Joiner *joiners) {
    Run *run = run_at(run_slot);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < run->count; i++) {
        Slot slot = run->sprites[i];
        if (sprite_at(slot)->run != run_slot) {
            continue;
        }
        if (sprite_kind.pool.marks[slot] & SPRITE_CHANGED_LAYER) {
            *joiners++ = (Joiner){.key = sprite_key(slot), .sprite = slot};
        } else {
            run->sprites[kept++] = slot;
        }
    }
    run->count = kept;
    return joiners;
}

// Fills `joiners`, in their earlier order, and `earlier_order` with the runs that have sprites
// left.
static void collect(Joiner *joiners) {
    earlier_order.count = 0;
    for (uint32_t i = 0; i < sprite_order.count; i++) {
        Slot run = sprite_order.items[i];
        if (run_at(run)->has_leavers) {
            joiners = remove_leavers(run, joiners);
        }
        if (run_at(run)->count > 0) {
            earlier_order.items[earlier_order.count++] = run;
        } else {
            run_free(run);
        }
    }
    const Pool pool = sprite_kind.pool;
    FOR_EACH_MARKED(slot, pool) {
        if (!sprite_at(slot)->run) {
            *joiners++ = (Joiner){.key = sprite_key(slot), .sprite = slot};
        }
    }
}

static void append(Merge *merge, Slot sprite) {
    if (!merge->open || run_at(merge->open)->count == RUN_SIZE) {
        merge->open = pool_take(&sprite_runs);
        sprite_order.items[sprite_order.count++] = merge->open;
    }
    Run *run = run_at(merge->open);
    run->sprites[run->count++] = sprite;
    sprite_at(sprite)->run = merge->open;
}

// Whether a joiner comes before a sprite. Sprite 0 stands for the end of the order.
static bool has_joiner_before(const Merge *merge, Slot sprite) {
    return merge->next < merge->end &&
           (!sprite || draw_key_is_before(merge->next->key, sprite_key(sprite)));
}

static void append_joiners_before(Merge *merge, Slot sprite) {
    for (; has_joiner_before(merge, sprite); merge->next++) {
        append(merge, merge->next->sprite);
    }
}

// Passes a run on whole, with its cache, if it can. `following` is the sprite after it.
static void merge_run(Merge *merge, Slot run_slot, Slot following) {
    const Run *run = run_at(run_slot);
    uint32_t count = run->count;
    bool fits_in_open = merge->open && run_at(merge->open)->count + count <= RUN_SIZE;
    if (!run->has_leavers && !fits_in_open && !has_joiner_before(merge, following)) {
        sprite_order.items[sprite_order.count++] = run_slot;
        merge->open = 0;
        return;
    }
    Slot sprites[RUN_SIZE];
    memcpy(sprites, run->sprites, count * sizeof *sprites);
    run_free(run_slot);
    for (uint32_t i = 0; i < count; i++) {
        append_joiners_before(merge, sprites[i]);
        append(merge, sprites[i]);
    }
    append_joiners_before(merge, following);
}

// Takes all the memory that merging can need: each run with joiners may split in two.
static bool reserve(size_t joiner_count) {
    if (workspace.capacity > 16 * joiner_count + USUAL_JOINERS) {
        memory_free(workspace.items);
        workspace.items = NULL;
        workspace.capacity = 0;
    }
    size_t splits = joiner_count < sprite_order.count ? joiner_count : sprite_order.count;
    size_t run_count = sprite_order.count + splits + joiner_count / RUN_SIZE + 1;
    return ARRAY_RESERVE(sprite_order, run_count) && ARRAY_RESERVE(earlier_order, run_count) &&
           pool_reserve(&sprite_runs, run_count + 1) &&
           ARRAY_RESERVE(workspace, 2 * joiner_count + 1);
}

bool sprite_order_update(void) {
    size_t count = count_joiners();
    if (!reserve(count)) {
        return false;
    }
    Joiner *joiners = workspace.items;
    collect(joiners);
    joiners_sort(joiners, count, joiners + count);

    Merge merge = {.next = joiners, .end = joiners + count};
    sprite_order.count = 0;
    for (uint32_t i = 0; i < earlier_order.count; i++) {
        bool is_last = i + 1 == earlier_order.count;
        Slot following = is_last ? 0 : run_at(earlier_order.items[i + 1])->sprites[0];
        merge_run(&merge, earlier_order.items[i], following);
    }
    append_joiners_before(&merge, 0);
    return true;
}
