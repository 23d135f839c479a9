#include "sim/scripts/moves.h"

#include "sim/scripts/errors.h"

/* A style may also keep functions of its own under that name. */
static bool lists_moves(lua_State *L, int style)
{
    int top = lua_gettop(L);
    if (!lua_istable(L, style) || lua_getfield(L, style, "tick") != LUA_TFUNCTION) {
        lua_settop(L, top);
        return false;
    }
    int type = lua_getfield(L, style, "moves");
    int first = type == LUA_TTABLE ? lua_rawgeti(L, -1, 1) : LUA_TNIL;
    lua_settop(L, top);
    if (first == LUA_TFUNCTION) {
        gait_context_say(gait_context_of(L), GAIT_LINE_HINT,
                         "`moves` holds functions, which Gait does not run: list names, as in "
                         "{ \"dash\" }");
    }
    return type == LUA_TSTRING || first == LUA_TSTRING || first == LUA_TTABLE;
}

/* install(script, require, installer) -> cause, module */
static int l_install(lua_State *L)
{
    lua_call(L, 1, 1);
    lua_getfield(L, -1, "install");
    lua_pushvalue(L, 1);
    lua_call(L, 1, 2);
    return 2;
}

static void install(lua_State *L, const char *path, const char *installer)
{
    int require = lua_gettop(L), script = require - 1;
    lua_pushcfunction(L, l_install);
    lua_pushvalue(L, script);
    lua_pushvalue(L, require);
    lua_pushstring(L, installer);
    gait_error error;
    if (!gait_script_call(L, 3, 2, &error)) gait_raise(L, &error);
    if (lua_isstring(L, -2)) {
        gait_place_in_module(&gait_context_of(L)->sources, path, lua_tostring(L, -1),
                             lua_tostring(L, -2), &error);
        gait_raise(L, &error);
    }
    lua_settop(L, require);
}

void gait_moves_install(lua_State *L, const char *path)
{
    if (lists_moves(L, lua_gettop(L) - 1)) install(L, path, "lib.move_list");
}

void gait_camera_parts_install(lua_State *L, const char *path)
{
    if (!lua_istable(L, -2)) return;
    bool has_parts = lua_getfield(L, -2, "parts") != LUA_TNIL;
    lua_pop(L, 1);
    if (has_parts) install(L, path, "lib.part_list");
}

static int field_type(lua_State *L, gait_lua_name name)
{
    int type = gait_lua_raw_field(L, -1, name);
    lua_pop(L, 1);
    return type;
}

bool gait_moves_in_progress(lua_State *L, int state)
{
    const gait_context *context = gait_context_of(L);
    lua_rawgeti(L, LUA_REGISTRYINDEX, state);
    bool in_progress = field_type(L, context->names.move_duck) == LUA_TTABLE;
    if (gait_lua_raw_field(L, -1, context->names.move_state) == LUA_TTABLE &&
        field_type(L, context->names.move_name) == LUA_TSTRING) {
        in_progress = true;
    }
    lua_pop(L, 2);
    return in_progress;
}

bool gait_moves_may_be_running(lua_State *L, int state)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, state);
    bool has_state = field_type(L, gait_context_of(L)->names.move_state) != LUA_TNIL;
    lua_pop(L, 1);
    return has_state;
}

void gait_moves_push_function(lua_State *L, int require, const char *name)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, require);
    lua_pushliteral(L, "lib.moves");
    lua_call(L, 1, 1);
    lua_getfield(L, -1, name);
    lua_remove(L, -2);
}
