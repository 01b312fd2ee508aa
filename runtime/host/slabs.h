// Memory for Lua's small objects. Each size has pages of its own, so components made one after
// another lie one after another, and a loop over them streams through the cache. LuaJIT's own
// allocator scatters them among garbage, which made 30,000 blocks three times slower.
#pragma once

#include "base/api.h"

enum {
    SLAB_LARGEST = 512
};

// Where pages come from. They are reused for any size, and never given back.
void slabs_start(void *(*allocate_chunk)(size_t size));

// `size` is from 1 to SLAB_LARGEST. NULL when memory runs out.
void *slabs_take(size_t size);

void slabs_give_back(void *memory);
