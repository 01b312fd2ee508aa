// Records of one size, addressed by slot. A slot stays put; its address moves as the pool grows.
#pragma once

#include "base/api.h"

#include <string.h>

// Zero is no slot. It addresses a spare record once the pool has any.
ENGINE typedef uint32_t Slot;

ENGINE typedef struct Pool {
    uint32_t record_size;
    // One past the highest slot ever handed out.
    uint32_t end;
    uint32_t capacity;
    Slot first_free;
    void *records;
    // A byte a slot, with which a pool's user notes what changed.
    uint8_t *marks;
} Pool;

#define POOL_OF(Record) \
    { .record_size = sizeof(Record) }

// Makes the slots below `end` addressable, without handing them out.
bool pool_reserve(Pool *pool, size_t end);

// A zeroed record's slot, or 0 when memory runs out.
Slot pool_take(Pool *pool);

// Zeroes the record and its mark. Its first four bytes then link the free slots.
void pool_give_back(Pool *pool, Slot slot);

static inline void *pool_record(const Pool *pool, Slot slot) {
    return (char *)pool->records + (size_t)slot * pool->record_size;
}

// The first marked slot after `slot`, or 0. Passes over unmarked slots eight at a time.
static inline Slot pool_next_marked(const Pool *pool, Slot slot) {
    slot++;
    while (slot < pool->end) {
        if (pool->marks[slot]) {
            return slot;
        }
        uint64_t eight_marks;
        memcpy(&eight_marks, pool->marks + slot, sizeof eight_marks);
        slot += eight_marks ? 1 : sizeof eight_marks;
    }
    return 0;
}

// Give it a local copy of the pool, so that the compiler need not read it again at every turn.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOR_EACH_MARKED(slot, pool) \
    for (Slot slot = pool_next_marked(&(pool), 0); slot; slot = pool_next_marked(&(pool), slot))
// NOLINTEND(bugprone-macro-parentheses)
