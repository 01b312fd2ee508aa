#include "host/json.h"

#include "base/error.h"
#include "base/utf8.h"
#include "formats/budget.h"

#include <jansson.h>
#include <lauxlib.h>

// In the registry: the tables that were empty objects, as weak keys. Unlike a metatable, this
// leaves them plain data.
static const char OBJECTS[] = "json.objects";

static void push_objects(lua_State *lua) {
    if (luaL_newmetatable(lua, OBJECTS)) {
        lua_pushliteral(lua, "k");
        lua_setfield(lua, -2, "__mode");
        lua_pushvalue(lua, -1);
        lua_setmetatable(lua, -2);
    }
}

bool json_was_object(lua_State *lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, OBJECTS);
    bool was_object = false;
    if (lua_istable(lua, -1)) {
        lua_pushvalue(lua, -2);
        lua_rawget(lua, -2);
        was_object = lua_toboolean(lua, -1);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return was_object;
}

static void mark_as_object(lua_State *lua) {
    push_objects(lua);
    lua_pushvalue(lua, -2);
    lua_pushboolean(lua, true);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

// NOLINTNEXTLINE(misc-no-recursion): the depth is limited
static void push_value(lua_State *lua, json_t *value, int depth) {
    bool is_container = json_is_object(value) || json_is_array(value);
    if (is_container && (depth == JSON_DEPTH_LIMIT || !lua_checkstack(lua, 6))) {
        lua_pushfstring(lua, "values are nested past the limit of %d levels", JSON_DEPTH_LIMIT);
        lua_error(lua);
    }
    if (json_is_object(value)) {
        lua_createtable(lua, 0, (int)json_object_size(value));
        const char *key;
        json_t *member;
        json_object_foreach(value, key, member) {
            push_value(lua, member, depth + 1);
            lua_setfield(lua, -2, key);
        }
        if (json_object_size(value) == 0) {
            mark_as_object(lua);
        }
    } else if (json_is_array(value)) {
        lua_createtable(lua, (int)json_array_size(value), 0);
        for (size_t i = 0; i < json_array_size(value); i++) {
            push_value(lua, json_array_get(value, i), depth + 1);
            lua_rawseti(lua, -2, (int)i + 1);
        }
    } else if (json_is_string(value)) {
        lua_pushlstring(lua, json_string_value(value), json_string_length(value));
    } else if (json_is_number(value)) {
        lua_pushnumber(lua, json_number_value(value));
    } else if (json_is_boolean(value)) {
        lua_pushboolean(lua, json_is_true(value));
    } else {
        lua_pushlightuserdata(lua, NULL);
    }
}

static int push_root(lua_State *lua) {
    push_value(lua, lua_touserdata(lua, 1), 0);
    return 1;
}

// Puts nil under the message on top of the stack.
static int fail(lua_State *lua) {
    lua_pushnil(lua);
    lua_insert(lua, -2);
    return 2;
}

int json_decode(lua_State *lua) {
    size_t length;
    const char *text = luaL_checklstring(lua, 1, &length);
    int limit = luaL_optint(lua, 2, JSON_TEXT_LIMIT);
    if (length > (size_t)limit) {
        lua_pushfstring(lua, "the text is longer than the limit of %d MiB", limit >> 20);
        return fail(lua);
    }
    if (utf8_has_utf16_bom(text, length)) {
        lua_pushliteral(lua, "line 1, column 1: the text is UTF-16; save it as UTF-8");
        return fail(lua);
    }
    if (!budget_check(budget_of_json(text, length))) {
        lua_pushstring(lua, error_message());
        return fail(lua);
    }
    size_t skipped = utf8_bom_size(text, length);
    // Protected, so that running out of memory does not leak Jansson's values.
    lua_pushcfunction(lua, push_root);
    json_error_t failure;
    size_t flags = JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL;
    json_t *root = json_loadb(text + skipped, length - skipped, flags, &failure);
    if (!root) {
        lua_pushfstring(lua, "line %d, column %d: %s", failure.line, failure.column, failure.text);
        return fail(lua);
    }
    lua_pushlightuserdata(lua, root);
    int status = lua_pcall(lua, 1, 1, 0);
    json_decref(root);
    return status == 0 ? 1 : fail(lua);
}
