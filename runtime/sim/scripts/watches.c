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

void gait_watch_set(lua_State *L)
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
}

static gait_watch_value value_at(lua_State *L, int index)
{
    gait_watch_value value = {.kind = GAIT_WATCH_TEXT, .number = (double)NAN};
    switch (lua_type(L, index)) {
    case LUA_TNIL: value.kind = GAIT_WATCH_NIL; break;
    case LUA_TNUMBER: return (gait_watch_value){GAIT_WATCH_NUMBER, lua_tonumber(L, index), {0}};
    case LUA_TBOOLEAN: return (gait_watch_value){GAIT_WATCH_BOOLEAN, lua_toboolean(L, index), {0}};
    case LUA_TSTRING: value.text = lua_tostring(L, index); break;
    default: {
        const gait_vec3 *v = gait_lua_test(L, index, &gait_lua_vec3_type);
        if (v) return (gait_watch_value){GAIT_WATCH_VECTOR, v3_length(*v), .vector = v};
        const gait_lua_type *type = gait_lua_type_of(L, index);
        value.text = type ? type->name : luaL_typename(L, index);
    }
    }
    return value;
}

/* Of the name on top. */
static bool is_set_by(lua_State *L, const char *script)
{
    lua_rawgetp(L, LUA_REGISTRYINDEX, &SCRIPTS);
    lua_pushvalue(L, -2);
    bool is_its = lua_rawget(L, -2) == LUA_TSTRING && strcmp(lua_tostring(L, -1), script) == 0;
    lua_pop(L, 2);
    return is_its;
}

void gait_watches_visit(lua_State *L, const char *script, gait_watch_visitor *visit, void *user)
{
    int top = lua_gettop(L), names = top + 1, values = top + 2;
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, &SHOWN) == LUA_TTABLE &&
        lua_rawgetp(L, LUA_REGISTRYINDEX, &VALUES) == LUA_TTABLE) {
        for (lua_Integer i = 1; lua_rawgeti(L, names, i) != LUA_TNIL; i++, lua_settop(L, values)) {
            if (script && !is_set_by(L, script)) continue;
            const char *name = lua_tostring(L, -1); /* the list keeps it alive */
            lua_rawget(L, values);
            visit(user, name, value_at(L, values + 1));
        }
    }
    lua_settop(L, top);
}

typedef struct {
    lua_State *L;
    gait_reading *readings;
    size_t count, capacity;
} reading_list;

static void add_reading(void *user, const char *name, gait_watch_value value)
{
    reading_list *list = user;
    if (list->count == list->capacity) return;
    gait_reading *reading = &list->readings[list->count++];
    gait_copy_cut(reading->name, sizeof reading->name, name);
    reading->number = value.number;
    char *text = reading->text;
    size_t size = sizeof reading->text;
    switch (value.kind) {
    case GAIT_WATCH_NIL: gait_copy_cut(text, size, "nil"); break;
    case GAIT_WATCH_BOOLEAN: gait_copy_cut(text, size, value.number != 0 ? "true" : "false"); break;
    case GAIT_WATCH_TEXT: gait_copy_cut(text, size, value.text); break;
    case GAIT_WATCH_NUMBER:
        snprintf(text, size, lua_isinteger(list->L, -1) ? "%.0f" : "%.3f", value.number);
        break;
    case GAIT_WATCH_VECTOR:
        snprintf(text, size, "%.2f, %.2f, %.2f", value.vector->x, value.vector->y, value.vector->z);
        break;
    }
}

size_t gait_watches_read(lua_State *L, gait_reading *readings, size_t capacity)
{
    reading_list list = {L, readings, 0, capacity};
    gait_watches_visit(L, NULL, add_reading, &list);
    return list.count;
}
