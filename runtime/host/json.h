// JSON for Lua, through Jansson. Each returns its result, or nil and a message.
#pragma once

#include <lua.h>

// json_encode(value, is_pretty). Keys are sorted. An empty table is an array.
int json_encode(lua_State *lua);

// json_decode(text). Null is nil.
int json_decode(lua_State *lua);
