#include "systems/world/digest.h"

#include "base/hash.h"

enum {
    OWN_FLAGS = BLOCK_FLAG_ENABLED | BLOCK_FLAG_VISIBLE | BLOCK_FLAG_RUNS_PAUSED | BLOCK_FLAG_ALIVE,
    REMEMBERED_ASSETS = 64,
};

// One property of a range of components.
typedef struct Column {
    const Kind *kind;
    const Property *property;
    Slot first, end;
    // Assets' numbers depend on when the collector ran, so their paths stand for them.
    AssetRef assets[REMEMBERED_ASSETS];
    uint64_t asset_hashes[REMEMBERED_ASSETS];
} Column;

typedef uint64_t (*FieldHash)(Column *column, const void *field);

static uint64_t of_number(Column *column, const void *field) {
    (void)column;
    return hash_number(*(const double *)field);
}

static uint64_t of_integer(Column *column, const void *field) {
    (void)column;
    return *(const uint32_t *)field;
}

static uint64_t of_byte(Column *column, const void *field) {
    (void)column;
    return *(const uint8_t *)field;
}

static uint64_t of_block(Column *column, const void *field) {
    (void)column;
    return ((const BlockRef *)field)->serial;
}

static uint64_t of_numbers(const double *numbers, size_t count) {
    uint64_t hash = count;
    for (size_t i = 0; i < count; i++) {
        hash = hash_mix(hash, hash_number(numbers[i]));
    }
    return hash;
}

static uint64_t of_tuple(Column *column, const void *field) {
    Tuple tuple = *(const Tuple *)field;
    return tuple ? of_numbers(tuple_numbers(tuple), column->property->tuple_size) : 0;
}

static uint64_t of_asset(Column *column, const void *field) {
    AssetRef ref = *(const AssetRef *)field;
    size_t place = ref / 2 % REMEMBERED_ASSETS;
    if (column->assets[place] != ref) {
        const char *key = ref ? asset_key(asset_of(ref)) : NULL;
        column->assets[place] = ref;
        column->asset_hashes[place] = key ? hash_bytes(key, strlen(key)) : ref != 0;
    }
    return column->asset_hashes[place];
}

static uint64_t of_list(Column *column, const void *field) {
    const List *list = *(const List *const *)field;
    const char *type = column->property->type;
    if (!list) {
        return 0;
    }
    if (strcmp(type, "numbers") == 0) {
        return of_numbers(list->numbers, list->count);
    }
    if (strcmp(type, "colors") == 0) {
        return of_numbers(list->numbers, (size_t)list->count * 4);
    }
    uint64_t hash = 1;
    const char *text = list_text(list);
    for (uint32_t i = 0; i < list->count; i++, text = list_next_text(text)) {
        hash = hash_mix(hash, hash_bytes(text, strlen(text)));
    }
    return hash;
}

// Most fields have their default's very bytes, and so need no hashing.
static inline uint64_t sum_up(Column *column, size_t field_size, FieldHash hash_of) {
    const Kind *kind = column->kind;
    const Property *property = column->property;
    const char *default_field = (const char *)kind->defaults + property->offset;
    uint64_t default_hash = hash_of(column, default_field);
    uint64_t name = hash_bytes(property->name, strlen(property->name));
    uint64_t sum = 0;
    for (Slot slot = column->first; slot < column->end; slot++) {
        const char *field = (const char *)pool_record(&kind->pool, slot) + property->offset;
        Block block = component_owner(kind, slot);
        if (block && memcmp(field, default_field, field_size) != 0) {
            uint64_t hash = hash_of(column, field);
            sum += hash == default_hash ? 0 : hash_mix(name + block, hash);
        }
    }
    return sum;
}

static uint64_t digest_column(Column *column) {
    const Property *property = column->property;
    if (property->is_list) {
        return sum_up(column, sizeof(List *), of_list);
    }
    if (property->tuple_size > 0) {
        return sum_up(column, sizeof(Tuple), of_tuple);
    }
    if (property->asset_type) {
        return sum_up(column, sizeof(AssetRef), of_asset);
    }
    if (strcmp(property->type, "number") == 0) {
        return sum_up(column, sizeof(double), of_number);
    }
    if (strcmp(property->type, "integer") == 0) {
        return sum_up(column, sizeof(int32_t), of_integer);
    }
    if (strcmp(property->type, "block") == 0) {
        return sum_up(column, sizeof(Block), of_block);
    }
    return sum_up(column, sizeof(uint8_t), of_byte);
}

static Slot end_of_range(const Pool *pool, Slot first, uint32_t count) {
    return first < pool->end && count < pool->end - first ? first + count : pool->end;
}

uint32_t digest_components(const Kind *kind, Slot first, uint32_t count) {
    if (!kind->defaults) {
        return 0;
    }
    Slot end = end_of_range(&kind->pool, first, count);
    uint64_t sum = 0;
    for (Slot slot = first; slot < end; slot++) {
        sum += hash_mix(component_owner(kind, slot), 0);
    }
    for (const Property *property = kind->properties; property->name; property++) {
        if (!property->is_outside) {
            sum += digest_column(&(Column){kind, property, first, end, {0}, {0}});
        }
    }
    return hash_finish(sum);
}

uint32_t digest_blocks(Block first, uint32_t count) {
    uint64_t sum = block_count();
    Block end = end_of_range(&block_nodes, first, count);
    for (Block block = first; block < end; block++) {
        const Node *node = block_node(block);
        sum += hash_mix(node->serial, (uint64_t)node->parent << 8 | (node->flags & OWN_FLAGS));
    }
    return hash_finish(sum);
}
