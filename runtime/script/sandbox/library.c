#include "script/sandbox/library.h"

#include "script/binding/names.h"
#include "script/binding/raise.h"
#include "script/sandbox/environment.h"
#include "script/sandbox/key_cache.h"
#include "script/sandbox/pairs.h"
#include "script/sandbox/patterns.h"
#include "script/sandbox/safe_math.h"
#include "script/sandbox/safe_table.h"
#include "script/sandbox/safe_text.h"
#include "script/sandbox/wrap.h"
#include <lualib.h>

static int l_setmetatable(lua_State *L)
{
    if (lua_istable(L, 2)) {
        lua_pushliteral(L, "__gc");
        if (lua_rawget(L, 2) != LUA_TNIL) {
            gait_lua_error(L, "game scripts cannot use __gc, which would not replay the same");
        }
        lua_pop(L, 1);
    }
    if (lua_istable(L, 1)) gait_key_cache_forget(L, 1);
    return gait_call_wrapped(L);
}

static int l_getmetatable(lua_State *L)
{
    if (!gait_key_cache_owns_metatable(L, 1)) return gait_call_wrapped(L);
    lua_pushnil(L);
    return 1;
}

static int l_rawset(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    luaL_checkany(L, 3);
    gait_key_cache_rawset(L);
    return 1;
}

static void withhold(lua_State *L, const char *library, const char *const *names)
{
    lua_getglobal(L, library);
    for (; *names; names++) {
        lua_pushnil(L);
        lua_setfield(L, -2, *names);
    }
    lua_pop(L, 1);
}

/* A function with no upvalues has no age, so as a table key it goes by its name. */
static void name_functions(lua_State *L, const char *library, const char *prefix)
{
    lua_getglobal(L, library);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        if (!gait_is_built_in(L, -1)) continue;
        gait_name_function(L, prefix, *prefix ? "." : "", lua_tostring(L, -2));
    }
    lua_pop(L, 1);
}

/* These are in no table, and are found by asking for them. */
static void name_iterators(lua_State *L)
{
    static const char ITERATORS[] = "return ipairs({}), utf8.codes(''), (utf8.codes('', true))";
    if (luaL_loadstring(L, ITERATORS) != LUA_OK) lua_error(L);
    lua_call(L, 0, 3);
    gait_name_function(L, "", "", "the lax iterator of utf8.codes");
    lua_pop(L, 1);
    gait_name_function(L, "", "", "the iterator of utf8.codes");
    lua_pop(L, 1);
    gait_name_function(L, "", "", "the iterator of ipairs");
    lua_pop(L, 1);
}

void gait_open_sandbox(lua_State *L)
{
    static const luaL_Reg LIBRARIES[] = {
        {LUA_GNAME, luaopen_base},
        {LUA_COLIBNAME, luaopen_coroutine},
        {LUA_TABLIBNAME, luaopen_table},
        {LUA_STRLIBNAME, luaopen_string},
        {LUA_MATHLIBNAME, luaopen_math},
        {LUA_UTF8LIBNAME, luaopen_utf8},
        {0},
    };
    for (const luaL_Reg *library = LIBRARIES; library->name; library++) {
        luaL_requiref(L, library->name, library->func, true);
        lua_pop(L, 1);
    }
    withhold(L, LUA_STRLIBNAME, (const char *[]){"dump", NULL});
    gait_wrap_function(L, LUA_GNAME, "setmetatable", l_setmetatable);
    gait_wrap_function(L, LUA_GNAME, "getmetatable", l_getmetatable);
    lua_register(L, "rawset", l_rawset);
    gait_open_key_cache(L);
    gait_open_pairs(L);
    gait_open_safe_math(L);
    gait_open_safe_table(L);
    gait_open_safe_text(L);
    gait_open_patterns(L);
    for (const luaL_Reg *library = LIBRARIES; library->name; library++) {
        name_functions(L, library->name, library == LIBRARIES ? "" : library->name);
    }
    name_iterators(L);
    withhold(
        L, LUA_GNAME,
        (const char *[]){"dofile", "loadfile", "load", "collectgarbage", "warn", LUA_GNAME, NULL});

    lua_pushliteral(L, "");
    lua_getmetatable(L, -1);
    lua_getfield(L, -1, "__index");
    lua_pushcclosure(L, gait_index_string, 1);
    lua_setfield(L, -2, "__index");
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_pop(L, 2);
}
