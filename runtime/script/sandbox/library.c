#include "script/sandbox/library.h"

#include "script/binding/names.h"
#include "script/binding/raise.h"
#include "script/sandbox/pairs.h"
#include "script/sandbox/patterns.h"
#include "script/sandbox/safe_math.h"
#include "script/sandbox/safe_table.h"
#include "script/sandbox/safe_text.h"
#include "script/sandbox/wrap.h"
#include <lualib.h>

static int l_setmetatable(lua_State *L)
{
    static const char *const REFUSED[] = {"__gc", "__mode"};
    for (int i = 0; i < 2 && lua_istable(L, 2); i++) {
        lua_pushstring(L, REFUSED[i]);
        if (lua_rawget(L, 2) != LUA_TNIL) {
            gait_lua_error(L, "game scripts cannot use %s, which would not replay the same",
                           REFUSED[i]);
        }
        lua_pop(L, 1);
    }
    return gait_call_wrapped(L);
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
    /* Only some builds of Lua have these. */
    withhold(
        L, LUA_MATHLIBNAME,
        (const char *[]){"cosh", "sinh", "tanh", "pow", "frexp", "ldexp", "log10", "atan2", NULL});
    gait_wrap_function(L, LUA_GNAME, "setmetatable", l_setmetatable);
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
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_pop(L, 2);
}
