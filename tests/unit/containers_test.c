#include "base/map.h"
#include "base/pool.h"
#include "unit.h"

#include <stdio.h>

TEST(a_pool_reuses_slots_and_hands_them_out_zeroed) {
    static Pool pool = POOL_OF(uint64_t);
    for (Slot expected = 1; expected <= 1000; expected++) {
        CHECK(pool_take(&pool) == expected);
        *(uint64_t *)pool_record(&pool, expected) = UINT64_MAX;
    }
    pool_give_back(&pool, 7);
    pool_give_back(&pool, 500);
    CHECK(pool_take(&pool) == 500);
    CHECK(*(uint64_t *)pool_record(&pool, 500) == 0);
    CHECK(pool_take(&pool) == 7);
    CHECK(pool_take(&pool) == 1001);
}

TEST(a_walk_over_marks_finds_each_once) {
    static Pool pool = POOL_OF(uint32_t);
    while (pool.end < 100) {
        pool_take(&pool);
    }
    const Slot marked[] = {1, 9, 10, 64, 99};
    for (size_t i = 0; i < COUNT_OF(marked); i++) {
        pool.marks[marked[i]] = 1;
    }
    size_t found = 0;
    FOR_EACH_MARKED(slot, pool) {
        CHECK(found < COUNT_OF(marked) && slot == marked[found]);
        found++;
    }
    CHECK(found == COUNT_OF(marked));
}

TEST(a_map_keeps_its_keys_as_it_grows_and_shrinks) {
    static Map map;
    char key[16];
    for (uint32_t i = 0; i < 1000; i++) {
        snprintf(key, sizeof key, "key %u", i);
        CHECK(map_set(&map, key, i));
        if (i % 3 == 0) {
            map_remove(&map, key);
        }
    }
    for (uint32_t i = 0; i < 1000; i++) {
        snprintf(key, sizeof key, "key %u", i);
        const uint32_t *value = map_find(&map, key);
        CHECK(i % 3 == 0 ? !value : value && *value == i);
    }
    map_clear(&map);
    CHECK(map.count == 0 && !map_find(&map, "key 1") && map_set(&map, "key 1", 1));
}
