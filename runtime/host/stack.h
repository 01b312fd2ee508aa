#pragma once

#include <lua.h>

// stack_frames(error): a handler for xpcall, in C because after a stack overflow there is no room
// for a Lua function. Returns { error = error, frames... }, innermost first, each frame being
// { source, line, name, line_defined }.
int stack_frames(lua_State *lua);
