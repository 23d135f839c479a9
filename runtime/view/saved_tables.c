#include "view/saved_tables.h"

#include <lauxlib.h>

/* Adds the value on top to the list at `waiting`, if it is a table that is yet to be saved. */
static void meet(lua_State *L, int saved, int waiting)
{
    int value = lua_gettop(L);
    lua_pushvalue(L, value);
    if (lua_istable(L, value) && lua_rawget(L, saved) == LUA_TNIL &&
        luaL_getmetafield(L, value, "__metatable") == LUA_TNIL) {
        lua_pushvalue(L, value);
        lua_newtable(L);
        lua_rawset(L, saved);
        lua_pushvalue(L, value);
        lua_rawseti(L, waiting, (lua_Integer)lua_rawlen(L, waiting) + 1);
    }
    lua_settop(L, value);
}

bool gait_tables_save(lua_State *L)
{
    int root = lua_gettop(L), saved = root + 1, waiting = root + 2, table = root + 3,
        copy = root + 4;
    lua_newtable(L);
    lua_newtable(L);
    lua_pushvalue(L, root);
    meet(L, saved, waiting);
    lua_pop(L, 1);

    int entries = 0;
    for (lua_Integer i = 1; lua_rawgeti(L, waiting, i) != LUA_TNIL; i++, lua_settop(L, waiting)) {
        lua_pushvalue(L, table);
        lua_rawget(L, saved);
        for (lua_pushnil(L); entries <= GAIT_MAX_SAVED_ENTRIES && lua_next(L, table); entries++) {
            meet(L, saved, waiting);
            lua_pushvalue(L, -2);
            lua_insert(L, -2);
            lua_rawset(L, copy);
        }
    }
    lua_copy(L, saved, root);
    lua_settop(L, root);
    return entries <= GAIT_MAX_SAVED_ENTRIES;
}

void gait_tables_restore(lua_State *L)
{
    int saved = lua_gettop(L), table = saved + 1, copy = saved + 2;
    for (lua_pushnil(L); lua_next(L, saved); lua_settop(L, table)) {
        for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
            lua_pushvalue(L, -2);
            lua_pushnil(L);
            lua_rawset(L, table);
        }
        for (lua_pushnil(L); lua_next(L, copy);) {
            lua_pushvalue(L, -2);
            lua_insert(L, -2);
            lua_rawset(L, table);
        }
    }
}
