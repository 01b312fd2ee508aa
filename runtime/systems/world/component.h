// Kinds of component that are written in C, and the storage that they all share.
#pragma once

#include "base/array.h"
#include "base/property.h"
#include "systems/world/block.h"

ENGINE typedef struct Kind Kind;

// As a public function's first parameter: the block's component of the function's own kind.
// The function is then that component's method too.
ENGINE typedef Slot Self;

struct Kind {
    // Ends with an entry that has no name.
    const Property *properties;
    // Set it with POOL_OF. A new component's mark is PROPERTY_CHANGED.
    Pool pool;
    // The rest of the declaration is optional.
    // Runs every step once the kind is in use, between the scripts' update and late_update.
    bool (*update)(double dt);
    // Orders the C kinds' `update` and `on_add`. Give kinds that depend on the order their own.
    int run_order;
    // Runs once all of the block's components have their definition's values, before its children
    // are built. Failure fails the spawn, and `on_remove` follows, as it may without `on_add`.
    bool (*on_add)(Slot slot);
    // Runs in each frame once the kind is in use, to call drawables_add.
    bool (*list_drawables)(void);
    // Runs before the component's record is cleared.
    void (*on_remove)(Slot slot);
    // Raise it, from 1, after renaming a property or changing its type or meaning.
    int version;
    // Then changes an older save's fields, through saved.h.
    bool (*migrate)(int from_version);
    // Every block has one, whose slot is the block's number.
    bool is_on_every_block;

    Kind *next_in_use;
    // Counts up while drawables are timed.
    double draw_seconds;
    void *defaults;
    ARRAY(Block) blocks_by_slot;
    ARRAY(Slot) slots_by_block;
};

// Declares `name_kind`, which scripts know as block.name and cs.name.
#define KIND(name) extern Kind name##_kind

#define BLOCK_REF(Record, field) PROPERTY_FIELD(Record, field, BlockRef), .type = "block"

// Those that have ever had a component.
extern Kind *component_kinds_in_use;

// The block of a slot below pool.end, or 0 if the slot is free.
static inline Block component_owner(const Kind *kind, Slot slot) {
    return kind->is_on_every_block ? slot : kind->blocks_by_slot.items[slot];
}

// The block's component, or 0.
static inline Slot component_of(const Kind *kind, Block block) {
    if (kind->is_on_every_block) {
        return block;
    }
    return block < kind->slots_by_block.capacity ? kind->slots_by_block.items[block] : 0;
}

// Runs `on_write` for each property that holds an asset which has just been loaded again.
void component_refresh_users(const Asset *asset);

// The rest is for the engine's Lua, which alone adds and removes: it holds pointers into pools.

// Returns 0 with an error.
ENGINE Slot component_add(Kind *kind, Block block);
ENGINE void component_remove(Kind *kind, Block block);

ENGINE Slot component_slot(const Kind *kind, Block block);
ENGINE Block component_block(const Kind *kind, Slot slot);
ENGINE uint32_t component_count(const Kind *kind);
// The memory that the kind's records take, those that are free included.
ENGINE double component_bytes(const Kind *kind);
ENGINE Pool *component_pool(Kind *kind);
ENGINE const Property *component_properties(const Kind *kind);
ENGINE Status component_set_tuple(Kind *kind, Slot slot, const Property *property,
                                  const double *numbers);
ENGINE Status component_set_list(Kind *kind, Slot slot, const Property *property, uint32_t count,
                                 const void *bytes, size_t size);
ENGINE BlockRef *component_block_ref(Kind *kind, Block block, const Property *property);
ENGINE Status component_confirm(const Property *property, Slot slot);

ENGINE typedef struct KindTraits {
    bool (*update)(double dt);
    bool (*on_add)(Slot slot);
    bool (*migrate)(int from_version);
    int run_order;
    int version;
    bool is_on_every_block;
} KindTraits;

ENGINE void component_traits(const Kind *kind, KindTraits *traits);
