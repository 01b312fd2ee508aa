#include "host/heap.h"

#include <lua.h>

// Without a limit, a runaway script would be ended by the system, with no message.
static const size_t LIMIT = (size_t)2 << 30;
static const size_t RESERVE = (size_t)64 << 20;

static lua_Alloc allocator;
static size_t allowed;
static size_t in_use;
static uint64_t allocated;

static void *allocate(void *state, void *memory, size_t old_size, size_t size) {
    size_t growth = size > old_size ? size - old_size : 0;
    if (growth > allowed - in_use) {
        return NULL;
    }
    void *result = allocator(state, memory, old_size, size);
    if (result || size == 0) {
        in_use += size - old_size;
        allocated += growth;
    }
    return result;
}

void heap_watch(lua_State *lua) {
    void *state;
    allocator = lua_getallocf(lua, &state);
    allowed = LIMIT;
    in_use = (size_t)lua_gc(lua, LUA_GCCOUNT, 0) * 1024 + (size_t)lua_gc(lua, LUA_GCCOUNTB, 0);
    lua_setallocf(lua, allocate, state);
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
