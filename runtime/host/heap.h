// Lua's memory: counted and limited.
#pragma once

#include "base/api.h"

struct lua_State;

// Call once. NULL when memory runs out.
struct lua_State *heap_new_state(void);

// All the bytes that Lua has ever asked for, freed or not.
ENGINE double heap_bytes_allocated(void);

ENGINE double heap_limit(void);

// Allows a little more, so that there is room to report running out.
ENGINE void heap_open_reserve(void);
