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
    // A byte for each span of slots, set with their marks by pool_mark and by scripts' writes. It
    // is for a user that looks for new marks many times in a step, and clears these as it goes.
    uint8_t *marked_spans;
} Pool;

ENGINE enum { POOL_SPAN_BITS = 8 };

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

static inline void pool_mark(const Pool *pool, Slot slot, uint8_t mark) {
    pool->marks[slot] = mark;
    pool->marked_spans[slot >> POOL_SPAN_BITS] = true;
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
