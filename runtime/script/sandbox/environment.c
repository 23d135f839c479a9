#include "script/sandbox/environment.h"

#include "script/binding/args.h"
#include "script/binding/suggest.h"
#include "script/compile/compile.h"
#include "script/compile/meter.h"
#include "script/values/order.h"
#include "script/vm/message.h"
#include "script/vm/watchdog.h"

#define DECLARED lua_upvalueindex(1) /* the script's own globals, which may hold nil */

enum { DEEPEST_LIBRARY = 4, PROBE_PRICE = 2000 };

/* In the registry: how many files are being run for the first time. */
static const char LOADING = 0;

static lua_Integer files_loading(lua_State *L)
{
    lua_rawgetp(L, LUA_REGISTRYINDEX, &LOADING);
    lua_Integer count = lua_tointeger(L, -1);
    lua_pop(L, 1);
    return count;
}

void gait_count_loading(lua_State *L, int change)
{
    lua_pushinteger(L, files_loading(L) + change);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &LOADING);
    if (files_loading(L) > 0) return;
    lua_newtable(L);
    gait_set_slot(L, GAIT_SLOT_PROBES);
}

static bool is_withheld(const char *name)
{
    static const char *const NAMES[] = {"io",       "os",  "debug", "package",        "dofile",
                                        "loadfile", "arg", "warn",  "collectgarbage", NULL};
    return gait_name_position(name, NAMES) >= 0;
}

/* Portable code looks for these inside functions too, as in `(loadstring or load)(text)`. */
static bool is_of_another_lua(const char *name)
{
    static const char *const NAMES[] = {"loadstring", "unpack", "setfenv", "getfenv", "love", NULL};
    return gait_name_position(name, NAMES) >= 0;
}

/* The name meant is as likely to be a local's as a global's. */
static const char *push_suggestion(lua_State *L, const char *word)
{
    gait_suggestion suggestion = {.word = word};
    gait_suggest_keys(&suggestion, L, 1);
    lua_Debug frame;
    if (lua_getstack(L, 1, &frame)) {
        const char *name = NULL;
        for (int i = 1; (name = lua_getlocal(L, &frame, i)) != NULL; i++, lua_pop(L, 1)) {
            gait_suggest(&suggestion, name);
        }
        lua_getinfo(L, "f", &frame);
        for (int i = GAIT_METER_UPVALUES + 1; (name = lua_getupvalue(L, -1, i)) != NULL; i++) {
            gait_suggest(&suggestion, name);
            lua_pop(L, 1);
        }
        lua_pop(L, 1);
    }
    return gait_push_suggestion(L, &suggestion);
}

static void push_complaint(lua_State *L, const char *advice)
{
    const char *name = lua_tostring(L, 2);
    if (is_withheld(name)) {
        lua_pushfstring(L, "`%s` is not available: game scripts run in a sandbox", name);
    } else {
        const char *suggestion = push_suggestion(L, name);
        lua_pushfstring(L, "unknown global `%s`%s", name, *suggestion ? suggestion : advice);
        lua_remove(L, -2);
    }
}

static int refuse(lua_State *L, const char *advice)
{
    gait_message_push_where(L);
    push_complaint(L, advice);
    lua_concat(L, 2);
    return lua_error(L);
}

static bool is_declared(lua_State *L)
{
    lua_pushvalue(L, 2);
    bool declared = lua_rawget(L, DECLARED) != LUA_TNIL;
    lua_pop(L, 1);
    return declared || lua_type(L, 2) != LUA_TSTRING;
}

static int get_missing(lua_State *L)
{
    if (is_declared(L) || is_of_another_lua(lua_tostring(L, 2))) return 0;
    if (files_loading(L) == 0) return refuse(L, "");
    /* In case the file goes on to use the nil, which Lua would explain less well. */
    gait_script_charge(L, PROBE_PRICE);
    gait_push_slot(L, GAIT_SLOT_PROBES);
    lua_pushvalue(L, 2);
    push_complaint(L, "");
    lua_rawset(L, -3);
    return 0;
}

static int set_missing(lua_State *L)
{
    if (!is_declared(L)) {
        if (files_loading(L) == 0) {
            return refuse(L, ": declare it with `local`, or keep it in `.state`");
        }
        lua_pushvalue(L, 2);
        lua_pushboolean(L, true);
        lua_rawset(L, DECLARED);
    }
    lua_rawset(L, 1);
    return 0;
}

/* For hashes, which take in only what a script changes. */
static void note_copy(lua_State *L, int original, int copy, const char *name, int size)
{
    gait_push_slot(L, GAIT_SLOT_LIBRARIES);
    lua_pushvalue(L, copy);
    lua_pushvalue(L, original);
    lua_rawset(L, -3);
    lua_pushvalue(L, original);
    lua_createtable(L, 2, 0);
    lua_pushinteger(L, size);
    lua_rawseti(L, -2, GAIT_LIBRARY_SIZE);
    lua_pushstring(L, name);
    lua_rawseti(L, -2, GAIT_LIBRARY_NAME);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

/* Replaces the table on top with a copy. */
static void copy_library(lua_State *L, const char *name, int depth)
{
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int original = lua_gettop(L), copy = original + 1;
    lua_newtable(L);
    /* In order, because the tables made here can be told apart by age. */
    int count = gait_spread_keys(L, original);
    if (count < 0) luaL_error(L, "out of memory");
    for (int key = copy + 1; key <= copy + count; key++) {
        lua_pushvalue(L, key);
        lua_pushvalue(L, key);
        if (lua_rawget(L, original) == LUA_TTABLE && depth < DEEPEST_LIBRARY) {
            copy_library(L, lua_tostring(L, key), depth + 1);
        }
        lua_rawset(L, copy);
    }
    lua_settop(L, copy);
    note_copy(L, original, copy, name, count);
    if (lua_getmetatable(L, original)) lua_setmetatable(L, copy);
    lua_replace(L, original);
}

void gait_push_environment(lua_State *L)
{
    static const luaL_Reg STRICT[] = {{"__index", get_missing}, {"__newindex", set_missing}, {0}};
    lua_pushglobaltable(L);
    copy_library(L, NULL, 1);
    lua_pushvalue(L, -1);
    lua_setfield(L, -2, LUA_GNAME);

    lua_createtable(L, 0, 3);
    lua_newtable(L);
    luaL_setfuncs(L, STRICT, 1);
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_setmetatable(L, -2);
}

int gait_index_string(lua_State *L)
{
    lua_Debug caller;
    if (lua_getstack(L, 1, &caller) && lua_getinfo(L, "f", &caller) && gait_push_script_of(L, -1) &&
        lua_istable(L, -1)) {
        lua_rawgeti(L, -1, GAIT_SCRIPT_STRINGS);
    } else {
        lua_pushvalue(L, lua_upvalueindex(1));
    }
    lua_pushvalue(L, 2);
    lua_gettable(L, -2);
    return 1;
}
