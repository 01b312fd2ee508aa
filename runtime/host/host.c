#include "host/host.h"

#include "base/embedded.h"
#include "host/digest.h"
#include "host/direct.h"
#include "host/heap.h"
#include "host/json.h"
#include "host/stack.h"

#include <lauxlib.h>
#include <lualib.h>
#include <stdio.h>

// Written by scripts/extract_api.lua, in the order of the module "generated.api".
extern const void *const api_addresses[];

// load_module(name): the embedded module's chunk, or nothing.
static int load_module(lua_State *lua) {
    const Embedded *module = embedded_find(embedded_modules, luaL_checkstring(lua, 1));
    if (!module) {
        return 0;
    }
    if (luaL_loadbuffer(lua, (const char *)module->bytes, module->size, module->name) != 0) {
        return lua_error(lua);
    }
    return 1;
}

// What the FFI can't reach, because it works on Lua's own values.
static const luaL_Reg host_functions[] = {
    {"load_module", load_module},
    {"stack_frames", stack_frames},
    {"json_encode", json_encode},
    {"json_decode", json_decode},
    {"digest_tables", digest_tables},
    {"direct_store", direct_store},
    {NULL, NULL},
};

// Calls boot.lua with the host's functions and the command line.
static int boot(lua_State *lua, int argument_count, char **arguments) {
    lua_pushcfunction(lua, load_module);
    lua_pushstring(lua, "boot");
    if (lua_pcall(lua, 1, 1, 0) != 0) {
        return -1;
    }
    lua_newtable(lua);
    luaL_setfuncs(lua, host_functions, 0);
    lua_pushlightuserdata(lua, (void *)api_addresses);
    lua_setfield(lua, -2, "api_addresses");
    lua_newtable(lua);
    luaL_setfuncs(lua, direct_functions, 0);
    lua_setfield(lua, -2, "direct_functions");
    lua_newtable(lua);
    for (int i = 0; i < argument_count; i++) {
        lua_pushstring(lua, arguments[i]);
        lua_rawseti(lua, -2, i);
    }
    return lua_pcall(lua, 2, 1, 0) == 0 ? (int)lua_tointeger(lua, -1) : -1;
}

int host_run(int argument_count, char **arguments) {
    lua_State *lua = heap_new_state();
    if (!lua) {
        fputs("cgame: out of memory\n", stderr);
        return 1;
    }
    luaL_openlibs(lua);
    int status = boot(lua, argument_count, arguments);
    if (status < 0) {
        const char *message = lua_tostring(lua, -1);
        fprintf(stderr, "cgame: %s\n", message ? message : "unknown error");
        status = 1;
    }
    // The state is left open: closing it would run the game's finalizers after its end.
    return status;
}
