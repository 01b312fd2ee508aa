#include "base/pool.h"

#include "base/array.h"
#include "base/memory.h"

bool pool_reserve(Pool *pool, size_t end) {
    if (end <= pool->capacity) {
        return true;
    }
    uint32_t capacity;
    if (!array_grow(&pool->records, &capacity, end, pool->record_size)) {
        return false;
    }
    // pool_next_marked reads a whole word from the last slot.
    uint8_t *marks = memory_resize(pool->marks, capacity + sizeof(uint64_t));
    if (!marks) {
        return false;
    }
    pool->marks = marks;
    uint8_t *spans = memory_resize(pool->marked_spans, (capacity >> POOL_SPAN_BITS) + 1);
    if (!spans) {
        return false;
    }
    pool->marked_spans = spans;
    pool->capacity = capacity;
    return true;
}

Slot pool_take(Pool *pool) {
    Slot slot = pool->first_free;
    if (slot) {
        void *record = pool_record(pool, slot);
        memcpy(&pool->first_free, record, sizeof(Slot));
        memset(record, 0, sizeof(Slot));
        return slot;
    }
    slot = pool->end ? pool->end : 1;
    if (!pool_reserve(pool, (size_t)slot + 1)) {
        return 0;
    }
    pool->end = slot + 1;
    return slot;
}

void pool_give_back(Pool *pool, Slot slot) {
    void *record = pool_record(pool, slot);
    memset(record, 0, pool->record_size);
    memcpy(record, &pool->first_free, sizeof(Slot));
    pool->marks[slot] = 0;
    pool->first_free = slot;
}
