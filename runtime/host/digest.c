#include "host/digest.h"

#include "base/hash.h"
#include "systems/world/block.h"

#include <lauxlib.h>

enum {
    TABLES = 1,
    IDS,
    FIRST,
    LAST,
    BUDGET,
    IS_OPAQUE,
    // Holds the outline of each table that was met, and as a list those that hold further tables.
    SCRATCH,
};

enum {
    BYTES_IN_A_VALUE = 128
};

typedef struct Walk {
    lua_State *lua;
    double cost;
    int queued;
    bool has_met_table;
} Walk;

typedef enum Depth {
    // Any table in it counts the same.
    DEPTH_OUTLINE,
    // A table in it counts by its outline, which is the same however the walk came to it.
    DEPTH_NESTED,
    DEPTH_TOP,
} Depth;

static uint64_t hash_entries(Walk *walk, int table, Depth depth);

static bool is_opaque(lua_State *lua, int table) {
    if (!lua_getmetatable(lua, table)) {
        return false;
    }
    lua_gettable(lua, IS_OPAQUE);
    bool result = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return result;
}

// The serial of a block, or of a component's block. Otherwise 0.
static uint64_t identify(lua_State *lua, int table) {
    int top = lua_gettop(lua);
    lua_rawgeti(lua, table, 0);
    if (lua_isnil(lua, -1)) {
        lua_pushliteral(lua, "block");
        lua_rawget(lua, table);
        if (lua_istable(lua, -1)) {
            lua_rawgeti(lua, -1, 0);
        }
    }
    double block = lua_tonumber(lua, -1);
    lua_settop(lua, top);
    return block >= 1 && block < block_nodes.end ? block_node((Block)block)->serial : 0;
}

// NOLINTBEGIN(misc-no-recursion): an outline goes no deeper.
static uint64_t outline_of(Walk *walk, int table) {
    lua_State *lua = walk->lua;
    lua_pushvalue(lua, table);
    lua_rawget(lua, SCRATCH);
    bool is_known = lua_isnumber(lua, -1);
    uint32_t outline = (uint32_t)lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    if (is_known) {
        return outline;
    }
    walk->has_met_table = false;
    outline = hash_finish(hash_entries(walk, table, DEPTH_OUTLINE));
    lua_pushvalue(lua, table);
    lua_pushnumber(lua, outline);
    lua_rawset(lua, SCRATCH);
    // Remembering a table takes as long as a few values.
    walk->cost += 3;
    if (walk->has_met_table) {
        lua_pushvalue(lua, table);
        lua_rawseti(lua, SCRATCH, ++walk->queued);
    }
    return outline;
}

static uint64_t hash_value(Walk *walk, int index, Depth depth) {
    lua_State *lua = walk->lua;
    int type = lua_type(lua, index);
    if (type == LUA_TNUMBER) {
        return hash_number(lua_tonumber(lua, index));
    }
    if (type == LUA_TSTRING) {
        size_t length;
        const char *text = lua_tolstring(lua, index, &length);
        size_t weight = length / BYTES_IN_A_VALUE;
        walk->cost += (double)weight;
        return hash_bytes(text, length);
    }
    if (type != LUA_TTABLE) {
        return hash_mix((uint64_t)type, (uint64_t)lua_toboolean(lua, index));
    }
    if (is_opaque(lua, index)) {
        return hash_mix(LUA_TUSERDATA, identify(lua, index));
    }
    if (depth == DEPTH_OUTLINE) {
        walk->has_met_table = true;
        return LUA_TTABLE;
    }
    return hash_mix(LUA_TTABLE, outline_of(walk, index));
}

static bool is_private(lua_State *lua, int key) {
    return lua_type(lua, key) == LUA_TSTRING && lua_tostring(lua, key)[0] == '_';
}

static uint64_t hash_entries(Walk *walk, int table, Depth depth) {
    lua_State *lua = walk->lua;
    uint64_t sum = 0;
    lua_pushnil(lua);
    int key = lua_gettop(lua);
    while (lua_next(lua, table)) {
        if (depth != DEPTH_TOP || !is_private(lua, key)) {
            uint64_t key_hash = hash_mix(1, hash_value(walk, key, depth));
            sum += hash_mix(key_hash, hash_value(walk, key + 1, depth));
            walk->cost++;
        }
        lua_settop(lua, key);
    }
    return sum;
}
// NOLINTEND(misc-no-recursion)

int digest_tables(lua_State *lua) {
    int place = (int)luaL_checkinteger(lua, FIRST);
    int last = (int)luaL_checkinteger(lua, LAST);
    double budget = luaL_checknumber(lua, BUDGET);
    Walk walk = {.lua = lua};
    const int current = SCRATCH + 1;
    uint64_t hash = 0;
    int taken = 0;
    for (; place <= last && walk.cost < budget; place++) {
        lua_settop(lua, SCRATCH);
        lua_rawgeti(lua, IDS, place);
        lua_rawget(lua, TABLES);
        uint64_t sum = lua_istable(lua, current) ? hash_entries(&walk, current, DEPTH_TOP) : 0;
        while (taken < walk.queued) {
            lua_settop(lua, SCRATCH);
            lua_rawgeti(lua, SCRATCH, ++taken);
            sum += hash_mix(hash_entries(&walk, current, DEPTH_NESTED), 0);
        }
        hash = hash_mix(hash, sum);
    }
    lua_pushnumber(lua, hash_finish(hash));
    lua_pushinteger(lua, place);
    lua_pushnumber(lua, walk.cost);
    return 3;
}
