#include "base/asset.h"
#include "base/memory.h"
#include "unit.h"

#include <stdio.h>

static void free_asset(Asset *asset) {
    memory_free(asset);
}

TEST(freed_assets_with_ever_new_keys_leave_a_bounded_trace) {
    static AssetType type = {.name = "test", .free = free_asset};
    double bytes_before = memory_in_use();
    for (int i = 0; i < 200000; i++) {
        char key[16];
        snprintf(key, sizeof key, "%d", i);
        CHECK(asset_register(memory_new(sizeof(Asset)), &type, key, 0));
        asset_end_frame();
    }
    CHECK(memory_in_use() - bytes_before < 1 << 20);
}
