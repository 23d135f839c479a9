#include "game/mods/sending/variables.h"

#include "base/math/hash.h"
#include "base/system/file.h"
#include "script/compile/meter.h"
#include "script/files/locate.h"
#include "sim/scripts/constants.h"

/* The stack. HOLDERS has each object met -> the variable that it was reached through, from 1, or 0.
 * PLACES has each variable's id -> its place, from 1. BUNDLED has each path -> whether it is. */
enum { WALK = 1, STYLE, HOLDERS, PLACES, BUNDLED, QUEUE, CURRENT };

typedef struct {
    lua_State *L;
    const gait_style *style;
    gait_variables *list;
    lua_Integer queued;
    bool is_hashing; /* in the second pass, when all holders are known */
} variable_walk;

static uint64_t hash_value(lua_State *L, int index)
{
    index = lua_absindex(L, index);
    int type = lua_type(L, index);
    uint64_t hash = gait_hash_integer(GAIT_HASH_START, (uint64_t)type);
    /* A new vector with the old numbers is no change, and a new table is. */
    if (type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TTHREAD)
        return gait_hash_integer(hash, gait_object_age(L, index));
    return gait_lua_hash(L, index, hash);
}

/* Pops a value. A variable takes over an object that was only reached through something else. */
static void meet(variable_walk *w, lua_Integer holder, bool is_direct)
{
    lua_State *L = w->L;
    if (lua_istable(L, -1) || lua_isfunction(L, -1)) {
        lua_pushvalue(L, -1);
        bool is_new = lua_rawget(L, HOLDERS) == LUA_TNIL;
        lua_pop(L, 1);
        if (is_new) {
            lua_pushvalue(L, -1);
            lua_rawseti(L, QUEUE, ++w->queued);
        }
        if (is_new || is_direct) {
            lua_pushvalue(L, -1);
            lua_pushinteger(L, holder);
            lua_rawset(L, HOLDERS);
        }
    }
    lua_pop(L, 1);
}

/* A wrapped coroutine is the first upvalue of a C function. */
static bool is_coroutine(lua_State *L)
{
    if (!lua_iscfunction(L, -1) || !lua_getupvalue(L, -1, 1)) return lua_isthread(L, -1);
    bool is_wrapped = lua_isthread(L, -1);
    lua_pop(L, 1);
    return is_wrapped;
}

/* Pops its value, and returns its place from 1. */
static lua_Integer add_variable(variable_walk *w, gait_variable variable, const char *name)
{
    lua_State *L = w->L;
    lua_rawgeti(L, PLACES, (lua_Integer)variable.id);
    lua_Integer place = lua_tointeger(L, -1);
    lua_pop(L, 1);
    if (place == 0) {
        gait_copy_cut(variable.name, sizeof variable.name, name);
        variable.hash = hash_value(L, -1);
        variable.holds_coroutine = is_coroutine(L);
        if (!gait_array_push(NULL, &w->list->variables, variable)) luaL_error(L, "out of memory");
        place = (lua_Integer)w->list->variables.count;
        lua_pushinteger(L, place);
        lua_rawseti(L, PLACES, (lua_Integer)variable.id);
    }
    meet(w, place, true);
    return place;
}

static void add_user(variable_walk *w, const lua_Debug *function, size_t variable)
{
    gait_variable_user user = {function->source + 1, function->linedefined,
                               function->lastlinedefined, variable};
    if (!gait_array_push(NULL, &w->list->users, user)) luaL_error(w->L, "out of memory");
}

/* Pops the table of globals. Those that the script did not make are the library's. */
static void add_globals(variable_walk *w, const lua_Debug *function)
{
    lua_State *L = w->L;
    int globals = lua_gettop(L), count = gait_spread_keys(L, globals);
    lua_pushglobaltable(L);
    for (int key = globals + 1; key <= globals + count; key++) {
        const char *name = lua_type(L, key) == LUA_TSTRING ? lua_tostring(L, key) : "_G";
        lua_pushvalue(L, key);
        bool is_library = lua_rawget(L, -2) != LUA_TNIL || strcmp(name, "_G") == 0;
        lua_pop(L, 1);
        if (is_library) continue;
        lua_pushvalue(L, key);
        lua_rawget(L, globals);
        gait_variable global = {.id = gait_hash_string(GAIT_HASH_START, name), .is_global = true};
        add_user(w, function, (size_t)add_variable(w, global, name) - 1);
    }
    lua_settop(L, globals - 1);
}

/* One of Gait's modules, or an exact copy. Their locals are known to carry nothing. */
static bool is_as_bundled(const char *path)
{
    const char *name = gait_source_library_name(path);
    gait_path data, original;
    gait_text ours = {0}, theirs = {0};
    bool same = name && gait_data_folder(&data, NULL) &&
                gait_path_join(&original, data.text, name) &&
                gait_file_read(original.text, GAIT_SOURCE_LIMIT, &ours, NULL) &&
                gait_file_read(path, GAIT_SOURCE_LIMIT, &theirs, NULL) &&
                ours.size == theirs.size && memcmp(ours.bytes, theirs.bytes, ours.size) == 0;
    gait_text_free(&ours);
    gait_text_free(&theirs);
    return same;
}

static bool is_bundled(lua_State *L, const char *path)
{
    bool is_known = lua_getfield(L, BUNDLED, path) != LUA_TNIL;
    bool bundled = is_known ? lua_toboolean(L, -1) : is_as_bundled(path);
    lua_pushboolean(L, bundled);
    lua_setfield(L, BUNDLED, path);
    lua_pop(L, 1);
    return bundled;
}

static void look_into_function(variable_walk *w)
{
    lua_State *L = w->L;
    if (lua_iscfunction(L, CURRENT)) return;
    lua_Debug function;
    lua_pushvalue(L, CURRENT);
    lua_getinfo(L, ">S", &function);
    bool is_own = function.source[0] == '@' && !is_bundled(L, function.source + 1);
    if (is_own) add_user(w, &function, SIZE_MAX);
    const char *name;
    for (int i = GAIT_METER_UPVALUES + 1; (name = lua_getupvalue(L, CURRENT, i)) != NULL; i++) {
        bool is_globals = strcmp(name, "_ENV") == 0;
        if (is_own && is_globals && lua_istable(L, -1)) {
            add_globals(w, &function);
        } else if (is_globals) {
            lua_pop(L, 1);
        } else if (is_own) {
            gait_variable local = {.id = (uintptr_t)lua_upvalueid(L, CURRENT, i)};
            add_user(w, &function, (size_t)add_variable(w, local, name) - 1);
        } else {
            meet(w, 0, false);
        }
    }
}

static bool is_frame_code(lua_State *L, int key)
{
    const char *name = lua_type(L, key) == LUA_TSTRING ? lua_tostring(L, key) : "";
    return lua_rawequal(L, CURRENT, STYLE) &&
           (strcmp(name, "frame") == 0 || strcmp(name, "animate") == 0);
}

static void look_into_table(variable_walk *w)
{
    lua_State *L = w->L;
    lua_pushvalue(L, CURRENT);
    lua_rawget(L, HOLDERS);
    lua_Integer holder = lua_tointeger(L, -1);
    int first = lua_gettop(L) + 1, count = gait_spread_keys(L, CURRENT);
    for (int key = first; key < first + count; key++) {
        if (is_frame_code(L, key)) continue;
        lua_pushvalue(L, key);
        lua_rawget(L, CURRENT);
        if (w->is_hashing && holder > 0) {
            w->list->variables.items[holder - 1].hash +=
                gait_hash_integer(hash_value(L, key), hash_value(L, -1));
        }
        meet(w, holder, false);
    }
    if (luaL_getmetafield(L, CURRENT, "__metatable") == LUA_TNIL && lua_getmetatable(L, CURRENT))
        meet(w, holder, false);
}

static int walk(lua_State *L)
{
    variable_walk *w = lua_touserdata(L, WALK);
    lua_rawgeti(L, LUA_REGISTRYINDEX, w->style->table);
    for (int table = HOLDERS; table <= QUEUE; table++) lua_newtable(L);
    lua_pushvalue(L, STYLE);
    meet(w, 0, false);
    for (lua_Integer i = 1; i <= w->queued; i++, lua_settop(L, QUEUE)) {
        if (lua_rawgeti(L, QUEUE, i) == LUA_TTABLE) {
            look_into_table(w);
        } else {
            look_into_function(w);
        }
    }
    w->is_hashing = true;
    for (lua_Integer i = 1; i <= w->queued; i++, lua_settop(L, QUEUE)) {
        if (lua_rawgeti(L, QUEUE, i) == LUA_TTABLE) look_into_table(w);
    }
    return 0;
}

bool gait_variables_list(const gait_sim *sim, const gait_style *style, gait_variables *list,
                         gait_error *error)
{
    variable_walk w = {gait_sim_lua(sim), style, list, .queued = 0};
    list->variables.count = list->users.count = 0;
    lua_pushcfunction(w.L, walk);
    lua_pushlightuserdata(w.L, &w);
    return gait_script_call_freely(w.L, 1, 0, error);
}

void gait_variables_free(gait_variables *list)
{
    gait_array_free(NULL, &list->variables);
    gait_array_free(NULL, &list->users);
}
