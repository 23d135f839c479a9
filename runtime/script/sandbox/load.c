#include "script/sandbox/load.h"

#include "script/binding/args.h"
#include "script/binding/names.h"
#include "script/sandbox/environment.h"
#include "script/vm/call.h"
#include "script/vm/compile.h"
#include "script/vm/message.h"
#include "script/vm/watchdog.h"
#include <string.h>

/* The upvalues of a script's `require`. */
#define SCRIPT_PATH lua_upvalueindex(1)
#define ENVIRONMENT lua_upvalueindex(2)
#define MODULES lua_upvalueindex(3)

enum { LOADING_PRICE = 20000, BYTE_PRICE = 4, FRAMES_SEARCHED = 32 };

/* Pushes a file of the running `require`'s script, compiled. */
static void push_file(lua_State *L, const char *module)
{
    const gait_source_provider *provider = gait_script_sources(L);
    const char *script = lua_touserdata(L, SCRIPT_PATH);
    gait_source source = {0};
    gait_error error;
    bool found = provider->find
                     ? provider->find(provider->user, script, module, &source, &error)
                     : gait_fail(&error, GAIT_ERROR_FILE, "no script can be loaded here");
    if (!found) {
        gait_message_push_where(L);
        lua_pushstring(L, error.message);
        lua_concat(L, 2);
        lua_error(L);
    }
    gait_compile_into(L, &source, ENVIRONMENT, SCRIPT_PATH);
    gait_script_charge(L, LOADING_PRICE + source.size * BYTE_PRICE);
}

/* Closing a guard marks the end of a file's first run, even if an error ended it. */
static int close_guard(lua_State *L)
{
    gait_count_loading(L, -1);
    lua_getfield(L, 1, "modules");
    if (lua_getfield(L, 1, "module") == LUA_TNIL) return 0;
    lua_pushnil(L);
    lua_rawset(L, -3);
    return 0;
}

static void push_guard(lua_State *L, const char *module)
{
    lua_createtable(L, 0, 3);
    lua_pushvalue(L, MODULES);
    lua_setfield(L, -2, "modules");
    lua_pushstring(L, module);
    lua_setfield(L, -2, "module");
    lua_pushcfunction(L, close_guard);
    lua_setfield(L, -2, "__close");
    lua_pushvalue(L, -1);
    lua_setmetatable(L, -2);
    gait_count_loading(L, 1);
    lua_toclose(L, -1);
}

/* Runs a file and leaves its result on top. While a module runs, MODULES holds itself for it. */
static void run_file(lua_State *L, const char *module)
{
    push_file(L, module);
    int function = lua_gettop(L);
    push_guard(L, module);
    if (module) {
        lua_pushvalue(L, MODULES);
        lua_setfield(L, MODULES, module);
    }
    lua_pushvalue(L, function);
    if (module) lua_pushstring(L, module);
    lua_call(L, module ? 1 : 0, 1);
    lua_replace(L, function);
    lua_settop(L, function);
}

/* require(name) -> what the module returned, or true */
static int l_require(lua_State *L)
{
    const char *module = gait_lua_check_string(L, 1, "name");
    if (lua_getfield(L, MODULES, module) != LUA_TNIL) {
        if (!lua_rawequal(L, -1, MODULES)) return 1;
        gait_lua_error(L, "`%s` is still loading: modules require each other in a circle", module);
    }
    run_file(L, module);
    if (lua_isnil(L, -1)) lua_pushboolean(L, true);
    lua_pushvalue(L, -1);
    lua_setfield(L, MODULES, module);
    return 1;
}

static int run_script(lua_State *L)
{
    run_file(L, NULL);
    return 1;
}

static void push_loader(lua_State *L, lua_CFunction function)
{
    for (int upvalue = 2; upvalue <= 4; upvalue++) lua_pushvalue(L, upvalue);
    lua_pushcclosure(L, function, 3);
}

static int load_script(lua_State *L)
{
    /* Not as a string, which would go into hashes. */
    const char *path = lua_touserdata(L, 1);
    size_t size = strlen(path) + 1;
    memcpy(lua_newuserdatauv(L, size, 0), path, size);
    gait_push_environment(L);
    lua_newtable(L);
    lua_pushliteral(L, "require");
    push_loader(L, l_require);
    gait_name_function(L, "", "", "require");
    lua_rawset(L, 3);
    push_loader(L, run_script);
    lua_call(L, 0, 1);
    return 1;
}

bool gait_script_load(lua_State *L, const char *path, gait_error *error)
{
    if (!lua_checkstack(L, 3)) return gait_fail_memory(error);
    lua_pushcfunction(L, load_script);
    lua_pushlightuserdata(L, (void *)path);
    return gait_script_call(L, 1, 1, error);
}

const char *gait_script_running(lua_State *L)
{
    if (gait_script_kind_of(L) == GAIT_SCRIPT_TRUSTED) return NULL;
    int top = lua_gettop(L);
    const char *path = NULL;
    lua_Debug frame;
    for (int level = 0; !path && level < FRAMES_SEARCHED && lua_getstack(L, level, &frame);
         level++) {
        lua_getinfo(L, "f", &frame);
        if (gait_push_script_of(L, -1)) path = lua_touserdata(L, -1);
        lua_settop(L, top);
    }
    return path ? path : "";
}
