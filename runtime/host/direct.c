#include "host/direct.h"

#include "base/pool.h"

int direct_store(lua_State *lua) {
    const Pool *pool = *(const Pool *const *)lua_topointer(lua, 1);
    Slot slot = (Slot)lua_tointeger(lua, 2);
    uint8_t *record = pool_record(pool, slot);
    *(double *)(record + lua_tointeger(lua, 3)) = lua_tonumber(lua, 4);
    lua_Integer kept = pool->marks[slot] & lua_tointeger(lua, 5);
    pool_mark(pool, slot, (uint8_t)(kept | lua_tointeger(lua, 6)));
    return 0;
}
