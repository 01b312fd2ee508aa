// Writes Lua's values straight out as text. Jansson would write 0.1 as 0.10000000000000001.
#include "base/array.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "host/json.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    // A message shows this many keys of a path, and this many bytes of each.
    SHOWN_KEYS = 12,
    SHOWN_KEY_SIZE = 40,
};

typedef struct Level {
    const void *table;
    // The member being written: its name, or NULL and its index.
    const char *key;
    int index;
} Level;

typedef struct Writer {
    lua_State *lua;
    bool is_pretty;
    ARRAY(char) text;
    // The keys of all the open objects. They are kept alive by their tables.
    ARRAY(const char *) keys;
    // After a failure, these are left as the path to it.
    Level levels[JSON_DEPTH_LIMIT];
    int depth;
} Writer;

static bool add_bytes(Writer *writer, const char *bytes, size_t length) {
    size_t total = writer->text.count + length;
    if (total > JSON_TEXT_LIMIT) {
        return error_set("the text would be longer than the limit of %d MiB",
                         JSON_TEXT_LIMIT >> 20);
    }
    if (!ARRAY_RESERVE(writer->text, total + 1)) {
        return false;
    }
    memcpy(writer->text.items + writer->text.count, bytes, length);
    writer->text.count = (uint32_t)total;
    return true;
}

static bool add(Writer *writer, const char *text) {
    return add_bytes(writer, text, strlen(text));
}

static bool add_line_break(Writer *writer) {
    bool added = !writer->is_pretty || add(writer, "\n");
    for (int i = 0; added && writer->is_pretty && i < writer->depth; i++) {
        added = add(writer, "  ");
    }
    return added;
}

// With the fewest digits, from 15, that read back as the same number.
static bool add_number(Writer *writer, double number) {
    if (!isfinite(number)) {
        return error_set("JSON can't hold %s", isnan(number) ? "NaN" : "infinity");
    }
    char digits[32];
    if (fabs(number) <= 0x1p53 && number == floor(number)) {
        snprintf(digits, sizeof digits, "%lld", (long long)number);
        return add(writer, digits);
    }
    int precision = 15;
    do {
        snprintf(digits, sizeof digits, "%.*g", precision++, number);
    } while (precision <= 17 && strtod(digits, NULL) != number);
    // A script may have called os.setlocale.
    char *comma = strchr(digits, ',');
    if (comma) {
        *comma = '.';
    }
    return add(writer, digits);
}

static bool add_escape(Writer *writer, char letter) {
    static const char plain[] = "\"\\\b\f\n\r\t";
    const char *found = letter ? strchr(plain, letter) : NULL;
    char escape[8];
    if (found) {
        snprintf(escape, sizeof escape, "\\%c", "\"\\bfnrt"[found - plain]);
    } else {
        snprintf(escape, sizeof escape, "\\u%04x", (unsigned char)letter);
    }
    return add(writer, escape);
}

static bool add_string(Writer *writer, const char *text, size_t length) {
    const char *end = text + length;
    const char *unwritten = text;
    bool added = add(writer, "\"");
    while (added && text < end) {
        const char *start = text;
        uint32_t codepoint = utf8_next(&text, end);
        if (codepoint == UTF8_REPLACEMENT && strncmp(start, "\xef\xbf\xbd", 3) != 0) {
            return error_set("a string is not valid UTF-8");
        }
        if (codepoint < ' ' || codepoint == '"' || codepoint == '\\') {
            added = add_bytes(writer, unwritten, (size_t)(start - unwritten)) &&
                    add_escape(writer, *start);
            unwritten = text;
        }
    }
    return added && add_bytes(writer, unwritten, (size_t)(end - unwritten)) && add(writer, "\"");
}

static int compare_keys(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// Adds the string keys of the table on top of the stack to the writer's, sorted, and counts all.
static bool gather_keys(Writer *writer, int *count) {
    lua_State *lua = writer->lua;
    uint32_t first = writer->keys.count;
    int index_count = 0;
    double last_index = 0;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        ++*count;
        int type = lua_type(lua, -2);
        double index = type == LUA_TNUMBER ? lua_tonumber(lua, -2) : 0;
        if (index >= 1 && index == floor(index)) {
            index_count++;
            last_index = fmax(last_index, index);
        } else if (type == LUA_TSTRING && strlen(lua_tostring(lua, -2)) == lua_objlen(lua, -2) &&
                   !ARRAY_PUSH(writer->keys, lua_tostring(lua, -2))) {
            return false;
        }
    }
    int name_count = (int)(writer->keys.count - first);
    if (index_count == *count) {
        return last_index == index_count ||
               error_set("a list has a gap; fill it with cs.json.null, or use strings as keys");
    }
    if (name_count != *count) {
        return error_set("a table's keys must be 1, 2, 3..., or all strings with no zero byte");
    }
    qsort(writer->keys.items + first, (size_t)name_count, sizeof(char *), compare_keys);
    return true;
}

static bool check_nesting(const Writer *writer, const void *table) {
    for (int i = 0; i < writer->depth; i++) {
        if (writer->levels[i].table == table) {
            return error_set("a table contains itself");
        }
    }
    return (writer->depth < JSON_DEPTH_LIMIT && lua_checkstack(writer->lua, 4)) ||
           error_set("tables are nested past the limit of %d levels", JSON_DEPTH_LIMIT);
}

// NOLINTBEGIN(misc-no-recursion): the depth is limited
static bool add_value(Writer *writer);

static bool add_member(Writer *writer, const Level *level) {
    if (!(level->index == 1 || add(writer, ",")) || !add_line_break(writer)) {
        return false;
    }
    if (!level->key) {
        lua_rawgeti(writer->lua, -1, level->index);
        return add_value(writer);
    }
    lua_pushstring(writer->lua, level->key);
    lua_rawget(writer->lua, -2);
    return add_string(writer, level->key, strlen(level->key)) &&
           add(writer, writer->is_pretty ? ": " : ":") && add_value(writer);
}

static bool add_table(Writer *writer) {
    const void *table = lua_topointer(writer->lua, -1);
    uint32_t first_key = writer->keys.count;
    int count = 0;
    if (!check_nesting(writer, table) || !gather_keys(writer, &count)) {
        return false;
    }
    if (count == 0) {
        return add(writer, json_was_object(writer->lua) ? "{}" : "[]");
    }
    bool is_object = writer->keys.count > first_key;
    if (!add(writer, is_object ? "{" : "[")) {
        return false;
    }
    Level *level = &writer->levels[writer->depth++];
    for (int i = 0; i < count; i++) {
        *level = (Level){table, is_object ? writer->keys.items[first_key + i] : NULL, i + 1};
        if (!add_member(writer, level)) {
            return false;
        }
        lua_pop(writer->lua, 1);
    }
    writer->depth--;
    writer->keys.count = first_key;
    return add_line_break(writer) && add(writer, is_object ? "}" : "]");
}

// Writes the value on top of the stack.
static bool add_value(Writer *writer) {
    lua_State *lua = writer->lua;
    switch (lua_type(lua, -1)) {
    case LUA_TTABLE:
        return add_table(writer);
    case LUA_TSTRING:
        return add_string(writer, lua_tostring(lua, -1), lua_objlen(lua, -1));
    case LUA_TNUMBER:
        return add_number(writer, lua_tonumber(lua, -1));
    case LUA_TBOOLEAN:
        return add(writer, lua_toboolean(lua, -1) ? "true" : "false");
    default:
        if (lua_isnil(lua, -1) || (lua_islightuserdata(lua, -1) && !lua_touserdata(lua, -1))) {
            return add(writer, "null");
        }
        return error_set("JSON can't hold a %s", lua_typename(lua, lua_type(lua, -1)));
    }
}
// NOLINTEND(misc-no-recursion)

static void put_path_before_error(const Writer *writer) {
    char path[SHOWN_KEYS * (SHOWN_KEY_SIZE + 1) + 1];
    int length = 0;
    for (int i = 0; i < writer->depth && i < SHOWN_KEYS; i++) {
        const Level *level = &writer->levels[i];
        size_t room = sizeof path - (size_t)length;
        length += level->key ? snprintf(path + length, room, "%s%.*s", i ? "." : "", SHOWN_KEY_SIZE,
                                        level->key)
                             : snprintf(path + length, room, "[%d]", level->index);
    }
    if (writer->depth > 0) {
        error_set("%s%s: %s", path, writer->depth > SHOWN_KEYS ? "..." : "", error_message());
    }
}

static int push_text(lua_State *lua) {
    const Writer *writer = lua_touserdata(lua, 1);
    lua_pushlstring(lua, writer->text.items, writer->text.count);
    return 1;
}

int json_encode(lua_State *lua) {
    Writer writer = {.lua = lua, .is_pretty = lua_toboolean(lua, 2)};
    lua_settop(lua, 1);
    // Protected, so that running out of memory does not leak the text.
    lua_pushcfunction(lua, push_text);
    lua_pushlightuserdata(lua, &writer);
    lua_pushvalue(lua, 1);
    // A finalizer that changed the tables could free the keys.
    bool was_collecting = lua_gc(lua, LUA_GCISRUNNING, 0);
    lua_gc(lua, LUA_GCSTOP, 0);
    bool written = add_value(&writer);
    if (was_collecting) {
        lua_gc(lua, LUA_GCRESTART, -1);
    }
    if (written) {
        lua_pop(lua, 1);
        written = lua_pcall(lua, 1, 1, 0) == 0 || error_set("out of memory");
    } else {
        put_path_before_error(&writer);
    }
    memory_free(writer.text.items);
    memory_free(writer.keys.items);
    if (!written) {
        lua_settop(lua, 0);
        lua_pushnil(lua);
        lua_pushstring(lua, error_message());
    }
    return written ? 1 : 2;
}
