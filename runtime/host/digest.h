// Sums up Lua tables, whatever the order in which `pairs` would give their keys.
#pragma once

#include <lua.h>

// digest_tables(tables, ids, first, last, budget, is_opaque, scratch): goes through
// tables[ids[place]] from `first`, until it is past `last` or has met `budget` values. Returns
// their digest, the place after the last one taken, and how many values it met. Of those tables'
// own fields it leaves out the ones that start with "_". It follows tables to any depth, but not
// those for whose metatable `is_opaque` holds true. `scratch` is an empty table.
int digest_tables(lua_State *lua);
