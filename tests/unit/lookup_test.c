#include "base/lookup.h"
#include "base/memory.h"
#include "unit.h"

TEST(lookup_keeps_its_records_as_it_grows) {
    double bytes_before = memory_in_use();
    Lookup lookup = LOOKUP_OF(int);
    CHECK(!lookup_find(&lookup, 0));
    for (int i = 0; i < 5000; i++) {
        CHECK(lookup_set(&lookup, (uint64_t)i << 32, &i));
    }
    CHECK(lookup_set(&lookup, 0, &(int){-1}));
    CHECK(lookup.count == 5000);
    for (int i = 0; i < 5000; i++) {
        const int *record = lookup_find(&lookup, (uint64_t)i << 32);
        CHECK(record && *record == (i ? i : -1));
    }
    CHECK(!lookup_find(&lookup, 1));
    lookup_clear(&lookup);
    CHECK(!lookup_find(&lookup, 0));
    CHECK(memory_in_use() == bytes_before);
}
