#include "host/stack.h"

enum {
    FRAME_LIMIT = 100
};

static void push_frame(lua_State *lua, const lua_Debug *frame) {
    lua_createtable(lua, 0, 4);
    lua_pushstring(lua, frame->source);
    lua_setfield(lua, -2, "source");
    lua_pushinteger(lua, frame->currentline);
    lua_setfield(lua, -2, "line");
    lua_pushstring(lua, frame->name);
    lua_setfield(lua, -2, "name");
    lua_pushinteger(lua, frame->linedefined);
    lua_setfield(lua, -2, "line_defined");
}

int stack_frames(lua_State *lua) {
    lua_settop(lua, 1);
    lua_newtable(lua);
    lua_pushvalue(lua, 1);
    lua_setfield(lua, -2, "error");
    lua_Debug frame;
    for (int level = 1; level <= FRAME_LIMIT && lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sln", &frame);
        push_frame(lua, &frame);
        lua_rawseti(lua, -2, level);
    }
    return 1;
}
