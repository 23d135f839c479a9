#include "script/sandbox/load.h"

#include "script/binding/args.h"
#include "script/binding/names.h"
#include "script/compile/compile.h"
#include "script/sandbox/environment.h"
#include "script/vm/call.h"
#include "script/vm/message.h"
#include "script/vm/watchdog.h"
#include <string.h>

/* The upvalues of a script's `require` and `load`. */
#define SCRIPT lua_upvalueindex(1)
#define ENVIRONMENT lua_upvalueindex(2)
#define MODULES lua_upvalueindex(3)

enum { LOADING_PRICE = 20000, BYTE_PRICE = 4, FRAMES_SEARCHED = 32 };
enum { CHUNK_PRICE = 2000, CHUNK_BYTE_PRICE = 40 };

static const char *path_of(lua_State *L, int script)
{
    lua_rawgeti(L, script, GAIT_SCRIPT_PATH);
    const char *path = lua_touserdata(L, -1);
    lua_pop(L, 1);
    return path;
}

/* As Lua's own `require` does for "math" and the like. */
static bool push_standard_library(lua_State *L, const char *module)
{
    static const char *const NAMES[] = {"_G", "coroutine", "math", "string", "table", "utf8", NULL};
    bool is_standard = gait_name_position(module, NAMES) >= 0;
    if (is_standard) lua_getfield(L, ENVIRONMENT, module);
    return is_standard;
}

/* Pushes a file of the running `require`'s script, compiled. If there is none but one of Lua's
 * libraries has the name, pushes that and returns false. */
static bool push_file(lua_State *L, const char *module)
{
    const gait_source_provider *provider = gait_script_sources(L);
    gait_source source = {0};
    gait_error error;
    bool found = provider->find
                     ? provider->find(provider->user, path_of(L, SCRIPT), module, &source, &error)
                     : gait_fail(&error, GAIT_ERROR_FILE, "no script can be loaded here");
    if (!found && module && push_standard_library(L, module)) return false;
    if (!found) {
        gait_message_push_where(L);
        lua_pushstring(L, error.message);
        lua_concat(L, 2);
        lua_error(L);
    }
    gait_compile_into(L, &source, ENVIRONMENT, SCRIPT);
    gait_script_charge(L, LOADING_PRICE + source.size * BYTE_PRICE);
    return true;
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
    if (!push_file(L, module)) return;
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

/* Joins the pieces of text that the function at 1 gives. */
static int read_pieces(lua_State *L)
{
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    for (;;) {
        lua_pushvalue(L, 1);
        lua_call(L, 0, 1);
        if (!lua_isnil(L, -1) && !lua_isstring(L, -1)) {
            return luaL_error(L, "reader function must return a string");
        }
        size_t size = 0;
        lua_tolstring(L, -1, &size);
        if (size == 0) break;
        gait_script_charge(L, CHUNK_BYTE_PRICE + size);
        luaL_addvalue(&text);
    }
    lua_pop(L, 1);
    luaL_pushresult(&text);
    return 1;
}

static int fail_to_load(lua_State *L)
{
    luaL_pushfail(L);
    lua_insert(L, -2);
    return 2;
}

/* load(text or reader [, name [, mode [, globals]]]) -> function | nil, message */
static int l_load(lua_State *L)
{
    enum { CHUNK = 1, NAME, MODE, GLOBALS };
    bool is_text = lua_isstring(L, CHUNK), has_globals = !lua_isnone(L, GLOBALS);
    if (!is_text) luaL_checktype(L, CHUNK, LUA_TFUNCTION);
    const char *name = luaL_optstring(L, NAME, is_text ? lua_tostring(L, CHUNK) : "=(load)");
    const char *mode = luaL_optstring(L, MODE, "t");
    if (!strchr(mode, 't')) {
        lua_pushfstring(L, "attempt to load a text chunk (mode is '%s')", mode);
        return fail_to_load(L);
    }
    if (!is_text) {
        lua_pushcfunction(L, read_pieces);
        lua_pushvalue(L, CHUNK);
        if (lua_pcall(L, 1, 1, 0) != LUA_OK) return fail_to_load(L);
        lua_replace(L, CHUNK);
    }
    gait_script_charge(L, CHUNK_PRICE + lua_rawlen(L, CHUNK) * CHUNK_BYTE_PRICE);
    bool loaded = gait_compile_string(L, CHUNK, name, has_globals ? GLOBALS : ENVIRONMENT, SCRIPT);
    return loaded ? 1 : fail_to_load(L);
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

static void set_loader(lua_State *L, int globals, const char *name, lua_CFunction function)
{
    lua_pushstring(L, name);
    push_loader(L, function);
    gait_name_function(L, "", "", name);
    lua_rawset(L, globals);
}

static int load_script(lua_State *L)
{
    const int script = 2, globals = 3;
    const char *path = lua_touserdata(L, 1);
    size_t size = strlen(path) + 1;
    lua_createtable(L, 2, 0);
    gait_push_environment(L);
    lua_newtable(L);
    memcpy(lua_newuserdatauv(L, size, 0), path, size);
    lua_rawseti(L, script, GAIT_SCRIPT_PATH);
    lua_getfield(L, globals, "string");
    lua_rawseti(L, script, GAIT_SCRIPT_STRINGS);
    set_loader(L, globals, "require", l_require);
    set_loader(L, globals, "load", l_load);
    lua_getfield(L, globals, "require");
    push_loader(L, run_script);
    lua_call(L, 0, 1);
    lua_insert(L, -2);
    return 2;
}

bool gait_script_load_with_require(lua_State *L, const char *path, gait_error *error)
{
    if (!lua_checkstack(L, 3)) return gait_fail_memory(error);
    lua_pushcfunction(L, load_script);
    lua_pushlightuserdata(L, (void *)path);
    return gait_script_call(L, 1, 2, error);
}

bool gait_script_load(lua_State *L, const char *path, gait_error *error)
{
    if (!gait_script_load_with_require(L, path, error)) return false;
    lua_pop(L, 1);
    return true;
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
        if (gait_push_script_of(L, -1) && lua_istable(L, -1)) path = path_of(L, -1);
        lua_settop(L, top);
    }
    return path ? path : "";
}
