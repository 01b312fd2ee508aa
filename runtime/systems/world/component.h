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
    // Runs every step, between the scripts' update and late_update.
    bool (*update)(double dt);
    // Runs before the component's record is cleared.
    void (*on_remove)(Slot slot);
    // Every block has one, whose slot is the block's number.
    bool is_on_every_block;

    void *defaults;
    ARRAY(Block) blocks_by_slot;
    ARRAY(Slot) slots_by_block;
};

// Declares `name_kind`, which scripts know as block.name and cs.name.
#define KIND(name) extern Kind name##_kind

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

// The rest is for the engine's Lua, which alone adds and removes: it holds pointers into pools.

// Returns 0 with an error.
ENGINE Slot component_add(Kind *kind, Block block);
ENGINE void component_remove(Kind *kind, Block block);

ENGINE Slot component_slot(const Kind *kind, Block block);
ENGINE Block component_block(const Kind *kind, Slot slot);
ENGINE Pool *component_pool(Kind *kind);
ENGINE const Property *component_properties(const Kind *kind);
ENGINE void *component_record(const Kind *kind, Slot slot);
ENGINE Status component_set_tuple(Kind *kind, Slot slot, const Property *property,
                                  const double *numbers);
ENGINE bool component_is_on_every_block(const Kind *kind);
ENGINE bool component_has_update(const Kind *kind);
ENGINE Status component_update(const Kind *kind, double dt);
