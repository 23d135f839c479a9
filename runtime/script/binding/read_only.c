#include "script/binding/read_only.h"

#include "script/vm/message.h"
#include "script/vm/state.h"

/* Such a table is an empty one whose metatable keeps the contents here. The key is one that no
 * script can make. */
static const char CONTENTS = 0;

/* Until the contents are filled, they have a metatable with the function that does it here. */
static const char FILL = 0;

static int refuse_write(lua_State *L)
{
    gait_message_push_where(L);
    const char *name = lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : NULL;
    lua_pushfstring(L, name ? "cannot set `%s`" : "cannot set an item", name);
    lua_pushliteral(L, ": this table is read only here, since only a tick changes the simulation");
    lua_concat(L, 3);
    return lua_error(L);
}

static int length(lua_State *L)
{
    lua_pushinteger(L, (lua_Integer)lua_rawlen(L, gait_push_contents(L, 1)));
    return 1;
}

static int next_entry(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    int contents = gait_push_contents(L, 1);
    lua_pushvalue(L, 2);
    return lua_next(L, contents) ? 2 : 0;
}

static int pairs(lua_State *L)
{
    lua_pushcfunction(L, next_entry);
    lua_pushvalue(L, 1);
    lua_pushnil(L);
    return 3;
}

void gait_push_read_only(lua_State *L, int table)
{
    table = lua_absindex(L, table);
    lua_newtable(L);
    lua_createtable(L, 0, 6);
    lua_pushvalue(L, table);
    lua_rawsetp(L, -2, &CONTENTS);
    lua_pushvalue(L, table);
    lua_setfield(L, -2, "__index");
    lua_pushcfunction(L, refuse_write);
    lua_setfield(L, -2, "__newindex");
    lua_pushcfunction(L, length);
    lua_setfield(L, -2, "__len");
    lua_pushliteral(L, "read only");
    lua_setfield(L, -2, "__metatable");
    /* The sandbox's own `pairs` sees through it. */
    if (gait_script_kind_of(L) == GAIT_SCRIPT_TRUSTED) {
        lua_pushcfunction(L, pairs);
        lua_setfield(L, -2, "__pairs");
    }
    lua_setmetatable(L, -2);
}

void gait_push_partly_read(lua_State *L, int table)
{
    int index = lua_gettop(L) - 2, length_of = index + 1, filler = index + 2;
    lua_createtable(L, 0, 2);
    lua_pushvalue(L, index);
    lua_setfield(L, -2, "__index");
    lua_pushvalue(L, filler);
    lua_rawsetp(L, -2, &FILL);
    lua_setmetatable(L, table);

    gait_push_read_only(L, table);
    lua_getmetatable(L, -1);
    lua_pushvalue(L, length_of);
    lua_setfield(L, -2, "__len");
    lua_pop(L, 1);
    lua_replace(L, index);
    lua_settop(L, index);
}

/* This state may be the one being copied from, where nothing can raise. What cannot be filled for
 * want of memory is left out. */
static void fill(lua_State *L, int contents)
{
    if (!lua_checkstack(L, 2) || !lua_getmetatable(L, contents)) return;
    if (lua_rawgetp(L, -1, &FILL) == LUA_TNIL || lua_pcall(L, 0, 0, 0) != LUA_OK) return;
    lua_pushnil(L);
    lua_setmetatable(L, contents);
}

int gait_push_contents(lua_State *L, int index)
{
    lua_pushvalue(L, index);
    int top = lua_gettop(L);
    if (!lua_getmetatable(L, top)) return top;
    if (lua_rawgetp(L, -1, &CONTENTS) == LUA_TTABLE) {
        lua_replace(L, top);
        fill(L, top);
    }
    lua_settop(L, top);
    return top;
}
