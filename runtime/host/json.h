// JSON for Lua. Each function returns its result, or nil and a message.
// Null is the light userdata NULL. An empty table is an array, unless it was decoded from an
// object.
#pragma once

#include "base/api.h"

#include <lua.h>

enum {
    JSON_DEPTH_LIMIT = 500,
    JSON_TEXT_LIMIT = 64 << 20,
};

// json_encode(value, is_pretty). Keys are sorted. A message starts with the path of keys.
int json_encode(lua_State *lua);

// json_decode(text, size_limit). A BOM is passed over. A message about the syntax starts with line
// and column.
int json_decode(lua_State *lua);

// Whether the table on top of the stack was decoded from an empty object.
bool json_was_object(lua_State *lua);
