// Interpreted, a call through the FFI costs several times as much as one of a lua_CFunction. So for
// runs without the JIT, scripts/direct_calls.lua wraps the public functions that take only numbers.
#pragma once

#include <lauxlib.h>

// Each takes arguments that are checked already, and returns its result and then its outputs.
extern const luaL_Reg direct_functions[];

// (pool, slot, offset, value, kept_marks, mark): writes a number of a record and marks its slot,
// which would take the FFI two steps or three.
int direct_store(lua_State *lua);
