#include "sim/scripts/definition.h"

#include "base/math/hash.h"
#include "script/values/order.h"
#include "sim/params/table.h"
#include "sim/scripts/errors.h"
#include "sim/scripts/moves.h"
#include <string.h>

typedef struct {
    const char *path;
    void (*install)(lua_State *L, const char *path); /* may be NULL */
} definition_file;

static int l_run(lua_State *L)
{
    const definition_file *file = lua_touserdata(L, 1);
    gait_error error;
    if (!gait_script_load_with_require(L, file->path, &error)) gait_raise(L, &error);
    if (file->install) file->install(L, file->path);
    return 2;
}

static uint64_t run(lua_State *L, definition_file file, gait_loading how)
{
    gait_context *context = gait_context_of(L);
    gait_loading was_loading = context->loading;
    uint64_t read_before = context->sources_read;
    context->loading = how;
    lua_pushcfunction(L, l_run);
    lua_pushlightuserdata(L, &file);
    int status = lua_pcall(L, 1, file.install ? 2 : 1, 0);
    context->loading = was_loading;
    if (status != LUA_OK) lua_error(L);
    return gait_hash_string(context->sources_read - read_before, file.path);
}

uint64_t gait_definition_run(lua_State *L, const char *path, gait_loading how)
{
    return run(L, (definition_file){path, NULL}, how);
}

uint64_t gait_definition_run_style(lua_State *L, const char *path, gait_loading how)
{
    return run(L, (definition_file){path, gait_moves_install}, how);
}

void gait_definition_run_camera(lua_State *L, const char *path)
{
    run(L, (definition_file){path, gait_camera_parts_install}, GAIT_LOADING);
    lua_pop(L, 1);
}

typedef struct {
    void (*read)(lua_State *L, void *user);
    void *user;
} definition_reader;

static int l_read(lua_State *L)
{
    const definition_reader *reader = lua_touserdata(L, lua_upvalueindex(1));
    reader->read(L, reader->user);
    return 0;
}

void gait_definition_read(lua_State *L, const char *script, void (*read)(lua_State *L, void *user),
                          void *user)
{
    definition_reader reader = {read, user};
    lua_pushlightuserdata(L, &reader);
    lua_pushcclosure(L, l_read, 1);
    lua_pushvalue(L, -2);
    if (lua_pcall(L, 1, 0, 0) == LUA_OK) return;

    const char *message = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "an error";
    const char *cause = message;
    gait_path file;
    int line;
    gait_script_split_error(message, &file, &line, &cause);
    gait_error error;
    gait_place_in_source(&gait_context_of(L)->sources, script, cause, &error);
    gait_raise(L, &error);
}

static bool has_field(lua_State *L, const char *field)
{
    bool has = lua_getfield(L, 1, field) != LUA_TNIL;
    lua_pop(L, 1);
    return has;
}

void gait_definition_check(lua_State *L, const char *kind, const char *needed,
                           const char *const *fields)
{
    if (!lua_istable(L, 1)) {
        luaL_error(L, "a %s must return a table with a `%s` function; this returns %s", kind,
                   needed, lua_isnil(L, 1) ? "nothing" : luaL_typename(L, 1));
    }
    size_t count = 0;
    while (fields[count]) count++;
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) {
        const char *key = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "";
        const char *meant = gait_closest_name(key, fields, count);
        if (!meant || has_field(L, meant)) continue;
        /* A script may keep helpers of its own in the table, so this is only a hint. */
        const char *hint = lua_pushfstring(
            L, "the %s has an unknown field `%s`: did you mean `%s`?", kind, key, meant);
        if (strcmp(meant, needed) == 0) lua_error(L);
        gait_context_say(gait_context_of(L), GAIT_LINE_HINT, hint);
        lua_pop(L, 1);
    }
    if (!gait_definition_has_function(L, needed)) {
        luaL_error(L, "a %s must return a table with a function called %s", kind, needed);
    }
}

bool gait_definition_has_function(lua_State *L, const char *field)
{
    bool has = lua_getfield(L, 1, field) != LUA_TNIL;
    if (has) gait_lua_check_function(L, lua_gettop(L), field);
    lua_pop(L, 1);
    return has;
}

void gait_definition_string(lua_State *L, const char *field, const gait_allocator *allocator,
                            char **string)
{
    lua_getfield(L, 1, field);
    const char *given = gait_lua_opt_string(L, lua_gettop(L), field, NULL);
    gait_string_free(allocator, *string);
    *string = given ? gait_string_copy(allocator, given) : NULL;
    if (given && !*string) luaL_error(L, "out of memory");
    lua_pop(L, 1);
}

int gait_definition_params(lua_State *L)
{
    if (lua_getfield(L, 1, "params") == LUA_TNIL) {
        lua_pop(L, 1);
        return LUA_NOREF;
    }
    if (!gait_is_params(L, -1)) luaL_error(L, "`params` must be made by gait.params{ ... }");
    return luaL_ref(L, LUA_REGISTRYINDEX);
}

gait_actions gait_definition_actions(lua_State *L, gait_action_names *names, int *keys)
{
    gait_actions known = GAIT_BUILTIN_ACTION_BITS;
    lua_newtable(L);
    int by_number = lua_gettop(L), given = by_number + 1;
    if (lua_getfield(L, 1, "actions") != LUA_TNIL) {
        gait_lua_check_table(L, given, "actions");
        /* In order, so that every process numbers them alike. */
        for (lua_Integer i = 1, count = gait_lua_push_keys(L, given); i <= count; i++) {
            if (lua_rawgeti(L, given + 1, i) != LUA_TSTRING) {
                luaL_error(L, "`actions` must give a key for each name, as in { grapple = \"e\" }");
            }
            const char *name = gait_lua_check_string(L, given + 2, "actions");
            lua_gettable(L, given);
            gait_lua_check_string(L, given + 2, name);
            gait_error error;
            int action = gait_action_add(names, name, &error);
            if (action < 0) gait_raise(L, &error);
            known |= gait_action_bit(action);
            lua_rawseti(L, by_number, action + 1);
        }
    }
    lua_settop(L, by_number);
    *keys = luaL_ref(L, LUA_REGISTRYINDEX);
    return known;
}

const char *gait_definition_key(lua_State *L, int keys, int action)
{
    if (keys == LUA_NOREF) return NULL;
    lua_rawgeti(L, LUA_REGISTRYINDEX, keys);
    lua_rawgeti(L, -1, action + 1);
    const char *key = lua_tostring(L, -1);
    lua_pop(L, 2);
    return key;
}
