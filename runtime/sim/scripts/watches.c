#include "sim/scripts/watches.h"

#include "script/vm/tables.h"
#include <math.h>
#include <string.h>

enum { MAX_NAMES = 1024 };

/* Registry keys: { name = value }, { name = the script that set it }, and the names on show as a
 * list that is also a set. */
static const char VALUES, SCRIPTS, SHOWN;

bool gait_watches_push(lua_State *L)
{
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, &VALUES) == LUA_TTABLE) return true;
    lua_pop(L, 1);
    return false;
}

void gait_watches_hide(lua_State *L)
{
    lua_pushnil(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &SHOWN);
}

/* Adds the name at `name` to the list at `shown`. */
static void show(lua_State *L, int shown, int name)
{
    lua_Integer count = (lua_Integer)lua_rawlen(L, shown);
    if (count == MAX_NAMES) gait_lua_error(L, "there can be at most %d watches", MAX_NAMES);
    lua_pushvalue(L, name);
    lua_rawseti(L, shown, count + 1);
    lua_pushvalue(L, name);
    lua_pushboolean(L, true);
    lua_rawset(L, shown);
}

/* `key` is the table's in the registry, and `name` an index. */
static void remove_name(lua_State *L, const void *key, int name)
{
    gait_push_registry_table(L, key, false);
    lua_pushvalue(L, name);
    lua_pushnil(L);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

/* Leaves on show, in the same order, those that the table at `scripts` still has. */
static void show_the_rest(lua_State *L, int scripts)
{
    int before = lua_gettop(L) + 1, after = before + 1, name = before + 2;
    gait_push_registry_table(L, &SHOWN, false);
    lua_newtable(L);
    for (lua_Integer i = 1; lua_rawgeti(L, before, i) != LUA_TNIL; i++, lua_settop(L, after)) {
        lua_pushvalue(L, name);
        if (lua_rawget(L, scripts) != LUA_TNIL) show(L, after, name);
    }
    lua_settop(L, after);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &SHOWN);
}

void gait_watches_remove(lua_State *L, const char *script)
{
    gait_push_registry_table(L, &SCRIPTS, false);
    int scripts = lua_gettop(L), name = scripts + 1;
    for (lua_pushnil(L); lua_next(L, scripts); lua_settop(L, name)) {
        if (strcmp(lua_tostring(L, -1), script) != 0) continue;
        remove_name(L, &VALUES, name);
        remove_name(L, &SCRIPTS, name);
    }
    show_the_rest(L, scripts);
    lua_settop(L, scripts - 1);
}

void gait_watches_clear(lua_State *L)
{
    gait_watches_hide(L);
    lua_pushnil(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &VALUES);
    lua_pushnil(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &SCRIPTS);
}

static double number_of(lua_State *L, int index)
{
    if (lua_type(L, index) == LUA_TNUMBER) return lua_tonumber(L, index);
    if (lua_isboolean(L, index)) return lua_toboolean(L, index);
    const gait_vec3 *v = gait_lua_test(L, index, &gait_lua_vec3_type);
    return v ? v3_length(*v) : (double)NAN;
}

double gait_watch_set(lua_State *L)
{
    lua_settop(L, 2);
    gait_push_registry_table(L, &SHOWN, false);
    lua_pushvalue(L, 1);
    if (lua_rawget(L, 3) == LUA_TNIL) {
        show(L, 3, 1);
        gait_push_registry_table(L, &SCRIPTS, false);
        lua_pushvalue(L, 1);
        lua_pushstring(L, gait_script_running(L));
        lua_rawset(L, -3);
    }
    gait_push_registry_table(L, &VALUES, false);
    lua_pushvalue(L, 1);
    lua_pushvalue(L, 2);
    lua_rawset(L, -3);
    return number_of(L, 2);
}

/* Runs no script code, so showing a watch cannot change the simulation. */
static void describe(lua_State *L, int index, gait_reading *reading)
{
    char *text = reading->text;
    size_t size = sizeof reading->text;
    const gait_vec3 *v = gait_lua_test(L, index, &gait_lua_vec3_type);
    const gait_lua_type *type = gait_lua_type_of(L, index);
    reading->number = number_of(L, index);
    if (v) {
        snprintf(text, size, "%.2f, %.2f, %.2f", v->x, v->y, v->z);
    } else if (lua_type(L, index) == LUA_TNUMBER) {
        snprintf(text, size, lua_isinteger(L, index) ? "%.0f" : "%.3f", reading->number);
    } else if (lua_isboolean(L, index)) {
        gait_copy_cut(text, size, lua_toboolean(L, index) ? "true" : "false");
    } else if (lua_type(L, index) == LUA_TSTRING) {
        gait_copy_cut(text, size, lua_tostring(L, index));
    } else {
        gait_copy_cut(text, size, type ? type->name : luaL_typename(L, index));
    }
}

size_t gait_watches_read(lua_State *L, gait_reading *readings, size_t capacity)
{
    int top = lua_gettop(L), names = top + 1, values = top + 2;
    size_t count = 0;
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, &SHOWN) == LUA_TTABLE &&
        lua_rawgetp(L, LUA_REGISTRYINDEX, &VALUES) == LUA_TTABLE) {
        for (; count < capacity && lua_rawgeti(L, names, (lua_Integer)count + 1) != LUA_TNIL;
             count++) {
            gait_copy_cut(readings[count].name, sizeof readings->name, lua_tostring(L, -1));
            lua_rawget(L, values);
            describe(L, values + 1, &readings[count]);
            lua_pop(L, 1);
        }
    }
    lua_settop(L, top);
    return count;
}
