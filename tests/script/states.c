#include "states.h"

#include "support/testing.h"
#include <string.h>

/* A script's "path" is its text. */
static bool serve(void *user, const char *script, const char *module, gait_source *source,
                  gait_error *error)
{
    (void)user;
    *source = (gait_source){"test.lua", script, strlen(script)};
    return !module || gait_fail(error, GAIT_ERROR_FILE, "there are no modules");
}

lua_State *open_state(gait_script_kind kind, gait_arena *arena)
{
    gait_script_desc desc = {.kind = kind, .arena = arena, .sources.find = serve};
    gait_script *script = gait_script_create(&desc, NULL);
    assert_non_null(script);
    return gait_script_lua(script);
}

void close_state(lua_State *L)
{
    gait_script_destroy(gait_script_of(L));
}

bool try_code(lua_State *L, const char *code, gait_error *error)
{
    if (gait_script_kind_of(L) != GAIT_SCRIPT_TRUSTED) return gait_script_load(L, code, error);
    assert_int_equal(luaL_loadbuffer(L, code, strlen(code), "@test.lua"), LUA_OK);
    return gait_script_call(L, 0, 1, error);
}

void run_code(lua_State *L, const char *code)
{
    gait_error error;
    if (!try_code(L, code, &error)) fail_msg("%s", error.message);
}

void check_top(lua_State *L, const char *code)
{
    run_code(L, code);
    lua_insert(L, -2);
    gait_error error;
    if (!gait_script_call(L, 1, 0, &error)) fail_msg("%s", error.message);
}
