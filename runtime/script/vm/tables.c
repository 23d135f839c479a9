#include "script/vm/tables.h"

#include "script/internals/internals.h"
#include "script/vm/state.h"

/* No valid text holds the first byte, so no script uses it by chance. */
static const char RESERVED_MODE[] = "\377 weak";

void gait_reserve_weak_tables(lua_State *L)
{
    gait_rename_weak_mode(L, RESERVED_MODE);
}

void gait_push_weak_table(lua_State *L, const char *mode)
{
    lua_newtable(L);
    lua_createtable(L, 0, 1);
    lua_pushstring(L, mode);
    lua_setfield(L, -2, gait_script_kind_of(L) == GAIT_SCRIPT_TRUSTED ? "__mode" : RESERVED_MODE);
    lua_setmetatable(L, -2);
}

void gait_push_registry_table(lua_State *L, const void *key, bool weak)
{
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, key) == LUA_TTABLE) return;
    lua_pop(L, 1);
    if (weak) {
        gait_push_weak_table(L, "k");
    } else {
        lua_newtable(L);
    }
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, key);
}
