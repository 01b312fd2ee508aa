#include "host/heap.h"

#include "host/slabs.h"

#include <lauxlib.h>
#include <string.h>

// Without a limit, a runaway script would be ended by the system, with no message.
static const size_t LIMIT = (size_t)2 << 30;
static const size_t RESERVE = (size_t)64 << 20;

// LuaJIT's own allocator, which alone knows what addresses LuaJIT can use.
static lua_Alloc backing;
static void *backing_state;

static size_t allowed;
static size_t in_use;
static uint64_t allocated;

static void *allocate_large(size_t size) {
    return backing(backing_state, NULL, 0, size);
}

static void *resize(void *memory, size_t old_size, size_t size) {
    if (old_size > SLAB_LARGEST && size > SLAB_LARGEST) {
        return backing(backing_state, memory, old_size, size);
    }
    void *resized = NULL;
    if (size > 0) {
        resized = size > SLAB_LARGEST ? allocate_large(size) : slabs_take(size);
        if (!resized || !memory) {
            return resized;
        }
        memcpy(resized, memory, size < old_size ? size : old_size);
    }
    if (old_size > SLAB_LARGEST) {
        backing(backing_state, memory, old_size, 0);
    } else if (memory) {
        slabs_give_back(memory);
    }
    return resized;
}

static void *allocate(void *state, void *memory, size_t old_size, size_t size) {
    (void)state;
    size_t growth = size > old_size ? size - old_size : 0;
    if (growth > allowed - in_use) {
        return NULL;
    }
    void *result = resize(memory, old_size, size);
    if (result || size == 0) {
        in_use += size - old_size;
        allocated += growth;
    }
    return result;
}

lua_State *heap_new_state(void) {
    lua_State *lender = luaL_newstate();
    if (!lender) {
        return NULL;
    }
    backing = lua_getallocf(lender, &backing_state);
    allowed = LIMIT;
    slabs_start(allocate_large);
    return lua_newstate(allocate, NULL);
}

double heap_bytes_allocated(void) {
    return (double)allocated;
}

double heap_limit(void) {
    return (double)LIMIT;
}

void heap_open_reserve(void) {
    allowed = LIMIT + RESERVE;
}
