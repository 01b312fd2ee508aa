#include "host/json.h"

#include "base/error.h"

#include <jansson.h>
#include <lauxlib.h>
#include <math.h>
#include <stdlib.h>

enum {
    DEPTH_LIMIT = 500
};

// NOLINTBEGIN(misc-no-recursion): the depth is limited
static json_t *to_json(lua_State *lua, int depth);

static bool add_member(lua_State *lua, json_t *container, size_t length, int depth) {
    if (json_is_array(container)) {
        double index = lua_type(lua, -2) == LUA_TNUMBER ? lua_tonumber(lua, -2) : 0;
        return (index >= 1 && index <= (double)length && index == floor(index)) ||
               error_set("a list has a key that is not its next index");
    }
    if (lua_type(lua, -2) != LUA_TSTRING) {
        return error_set("an object has a key that is not a string");
    }
    size_t key_length;
    const char *key = lua_tolstring(lua, -2, &key_length);
    json_t *member = to_json(lua, depth + 1);
    return member && (json_object_setn_new(container, key, key_length, member) == 0 ||
                      error_set("a key is not valid UTF-8"));
}

static json_t *table_to_json(lua_State *lua, int depth) {
    if (depth > DEPTH_LIMIT || !lua_checkstack(lua, 4)) {
        error_set("tables are nested past the limit of %d, or contain themselves", DEPTH_LIMIT);
        return NULL;
    }
    int table = lua_gettop(lua);
    size_t length = lua_objlen(lua, table);
    lua_pushnil(lua);
    json_t *container = length > 0 || !lua_next(lua, table) ? json_array() : json_object();
    lua_settop(lua, table);
    bool filled = true;
    for (lua_pushnil(lua); filled && lua_next(lua, table); lua_pop(lua, 1)) {
        filled = add_member(lua, container, length, depth);
    }
    for (size_t i = 1; filled && i <= length; i++) {
        lua_rawgeti(lua, table, (int)i);
        filled = json_array_append_new(container, to_json(lua, depth + 1)) == 0;
        lua_pop(lua, 1);
    }
    lua_settop(lua, table);
    if (!filled) {
        json_decref(container);
        return NULL;
    }
    return container;
}

// Converts the value on top of the stack. NULL with an error.
static json_t *to_json(lua_State *lua, int depth) {
    json_t *value = NULL;
    if (lua_istable(lua, -1)) {
        return table_to_json(lua, depth);
    }
    if (lua_isnil(lua, -1) || lua_isboolean(lua, -1)) {
        return lua_isnil(lua, -1) ? json_null() : json_boolean(lua_toboolean(lua, -1));
    }
    if (lua_type(lua, -1) == LUA_TNUMBER) {
        double number = lua_tonumber(lua, -1);
        bool is_whole = fabs(number) <= 0x1p53 && number == floor(number);
        value = is_whole ? json_integer((json_int_t)number) : json_real(number);
    } else if (lua_type(lua, -1) == LUA_TSTRING) {
        value = json_stringn(lua_tostring(lua, -1), lua_objlen(lua, -1));
    }
    if (!value) {
        error_set("JSON can't hold this %s", luaL_typename(lua, -1));
    }
    return value;
}

static void push_json(lua_State *lua, json_t *value) {
    luaL_checkstack(lua, 4, "JSON is nested too deeply");
    if (json_is_object(value)) {
        lua_newtable(lua);
        const char *key;
        json_t *member;
        json_object_foreach(value, key, member) {
            push_json(lua, member);
            lua_setfield(lua, -2, key);
        }
    } else if (json_is_array(value)) {
        lua_createtable(lua, (int)json_array_size(value), 0);
        for (size_t i = 0; i < json_array_size(value); i++) {
            push_json(lua, json_array_get(value, i));
            lua_rawseti(lua, -2, (int)i + 1);
        }
    } else if (json_is_string(value)) {
        lua_pushlstring(lua, json_string_value(value), json_string_length(value));
    } else if (json_is_number(value)) {
        lua_pushnumber(lua, json_number_value(value));
    } else if (json_is_boolean(value)) {
        lua_pushboolean(lua, json_is_true(value));
    } else {
        lua_pushnil(lua);
    }
}
// NOLINTEND(misc-no-recursion)

int json_encode(lua_State *lua) {
    size_t layout = lua_toboolean(lua, 2) ? JSON_INDENT(2) : JSON_COMPACT;
    lua_settop(lua, 1);
    json_t *value = to_json(lua, 0);
    char *text = value ? json_dumps(value, layout | JSON_SORT_KEYS | JSON_ENCODE_ANY) : NULL;
    json_decref(value);
    lua_pushstring(lua, text);
    if (!text) {
        lua_pushstring(lua, value ? "out of memory" : error_message());
        return 2;
    }
    free(text);
    return 1;
}

int json_decode(lua_State *lua) {
    size_t length;
    const char *text = luaL_checklstring(lua, 1, &length);
    json_error_t failure;
    size_t flags = JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL;
    json_t *value = json_loadb(text, length, flags, &failure);
    if (!value) {
        lua_pushnil(lua);
        lua_pushfstring(lua, "line %d, column %d: %s", failure.line, failure.column, failure.text);
        return 2;
    }
    push_json(lua, value);
    json_decref(value);
    return 1;
}
