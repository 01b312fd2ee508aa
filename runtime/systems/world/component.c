#include "systems/world/component.h"

#include "base/memory.h"

Kind *component_kinds_in_use;

static bool make_defaults(Kind *kind) {
    void *defaults = memory_new(kind->pool.record_size);
    for (const Property *property = kind->properties; defaults && property->name; property++) {
        if (!property_set_default(property, defaults)) {
            memory_free(defaults);
            return false;
        }
    }
    if (defaults) {
        kind->defaults = defaults;
        kind->next_in_use = component_kinds_in_use;
        component_kinds_in_use = kind;
    }
    return defaults != NULL;
}

static Slot take_slot(Kind *kind, Block block) {
    Pool *pool = &kind->pool;
    if (kind->is_on_every_block) {
        if (!pool_reserve(pool, block_nodes.end)) {
            return 0;
        }
        pool->end = block_nodes.end;
        return block;
    }
    bool has_room = ARRAY_RESERVE(kind->slots_by_block, (size_t)block + 1) &&
                    ARRAY_RESERVE(kind->blocks_by_slot, (size_t)pool->end + 2);
    Slot slot = has_room ? pool_take(pool) : 0;
    if (slot) {
        kind->slots_by_block.items[block] = slot;
        kind->blocks_by_slot.items[slot] = block;
    }
    return slot;
}

Slot component_add(Kind *kind, Block block) {
    Slot slot = kind->defaults || make_defaults(kind) ? take_slot(kind, block) : 0;
    if (slot) {
        memcpy(pool_record(&kind->pool, slot), kind->defaults, kind->pool.record_size);
        pool_mark(&kind->pool, slot, PROPERTY_CHANGED);
    }
    return slot;
}

void component_remove(Kind *kind, Block block) {
    Slot slot = component_of(kind, block);
    if (!slot) {
        return;
    }
    if (kind->on_remove) {
        kind->on_remove(slot);
    }
    for (const Property *property = kind->properties; property->name; property++) {
        property_clear(property, pool_record(&kind->pool, slot), kind->defaults);
    }
    if (kind->is_on_every_block) {
        kind->pool.marks[slot] = 0;
        return;
    }
    kind->slots_by_block.items[block] = 0;
    kind->blocks_by_slot.items[slot] = 0;
    pool_give_back(&kind->pool, slot);
}

Slot component_slot(const Kind *kind, Block block) {
    return component_of(kind, block);
}

Block component_block(const Kind *kind, Slot slot) {
    return component_owner(kind, slot);
}

uint32_t component_count(const Kind *kind) {
    if (kind->is_on_every_block) {
        return block_count();
    }
    uint32_t count = 0;
    for (Slot slot = 1; slot < kind->pool.end; slot++) {
        count += component_owner(kind, slot) != 0;
    }
    return count;
}

double component_bytes(const Kind *kind) {
    return (double)kind->pool.capacity * (kind->pool.record_size + 1) +
           (double)(kind->blocks_by_slot.capacity + kind->slots_by_block.capacity) * sizeof(Slot);
}

Pool *component_pool(Kind *kind) {
    return &kind->pool;
}

const Property *component_properties(const Kind *kind) {
    return kind->properties;
}

Status component_set_tuple(Kind *kind, Slot slot, const Property *property, const double *numbers) {
    return property_set_tuple(property, pool_record(&kind->pool, slot), kind->defaults, numbers);
}

Status component_set_list(Kind *kind, Slot slot, const Property *property, uint32_t count,
                          const void *bytes, size_t size) {
    void *record = pool_record(&kind->pool, slot);
    return property_set_list(property, record, kind->defaults, count, bytes, size);
}

BlockRef *component_block_ref(Kind *kind, Block block, const Property *property) {
    char *record = pool_record(&kind->pool, component_slot(kind, block));
    return (BlockRef *)(record + property->offset);
}

Status component_confirm(const Property *property, Slot slot) {
    return property->on_write(slot);
}

void component_traits(const Kind *kind, KindTraits *traits) {
    *traits = (KindTraits){kind->update,    kind->on_add,  kind->migrate,
                           kind->run_order, kind->version, kind->is_on_every_block};
}

void component_refresh_users(const Asset *asset) {
    for (Kind *kind = component_kinds_in_use; kind; kind = kind->next_in_use) {
        for (const Property *property = kind->properties; property->name; property++) {
            bool follows = property->asset_type == asset->type && property->on_write;
            for (Slot slot = 1; follows && slot < kind->pool.end; slot++) {
                if (component_owner(kind, slot) &&
                    property_get_asset(property, pool_record(&kind->pool, slot)) == asset) {
                    property->on_write(slot);
                }
            }
        }
    }
}
