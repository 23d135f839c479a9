#include "sim/scripts/constants.h"

#include "base/math/hash.h"
#include "script/binding/names.h"
#include "script/compile/meter.h"
#include "script/sandbox/key_cache.h"
#include "script/vm/allocator.h"
#include <stdlib.h>

/* Upvalues: of `require`, and of the `refill` that a source's functions share. */
enum { REQUIRE_MODULES = 3, REFILL_TOKENS = 2 };

typedef struct {
    lua_State *L;
    int seen, found; /* a set, and a list in the order met */
    lua_Integer count;
    uint64_t hash; /* a sum, since the order of meeting differs between runs */
} constant_walk;

uint64_t gait_object_age(lua_State *L, int index)
{
    int type = lua_type(L, index);
    if (type == LUA_TUSERDATA) {
        const gait_lua_type *own = gait_lua_type_of(L, index);
        return own && own->plain ? ((gait_lua_header *)lua_touserdata(L, index))->serial : 0;
    }
    bool is_object = type == LUA_TTABLE || type == LUA_TTHREAD ||
                     (type == LUA_TFUNCTION && !gait_is_built_in(L, index));
    return is_object ? gait_serial_of(L, index) : 0;
}

static uint64_t hash_plain(lua_State *L, uint64_t hash)
{
    const double *numbers = (const double *)((gait_lua_header *)lua_touserdata(L, -1) + 1);
    for (size_t i = 0; i < gait_plain_size(L, -1) / sizeof *numbers; i++)
        hash = gait_hash_double(hash, numbers[i]);
    return hash;
}

/* Pops a value, and mixes it into `hash`. Strings are left out, as they may hold a path. */
static uint64_t meet(constant_walk *w, uint64_t hash)
{
    lua_State *L = w->L;
    int type = lua_type(L, -1);
    hash = gait_hash_integer(hash, (uint64_t)type);
    if (type == LUA_TNUMBER) hash = gait_hash_double(hash, lua_tonumber(L, -1));
    if (type == LUA_TBOOLEAN) hash = gait_hash_integer(hash, (uint64_t)lua_toboolean(L, -1));
    if (type != LUA_TTHREAD && gait_object_age(L, lua_gettop(L)) != 0) {
        if (type == LUA_TUSERDATA) hash = hash_plain(L, hash);
        lua_pushvalue(L, -1);
        if (lua_rawget(L, w->seen) == LUA_TNIL) {
            lua_pushvalue(L, -2);
            lua_rawseti(L, w->found, ++w->count);
            lua_pushvalue(L, -2);
            lua_pushboolean(L, true);
            lua_rawset(L, w->seen);
        }
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
    return hash;
}

static void look_into_table(constant_walk *w, int table)
{
    lua_State *L = w->L;
    for (lua_pushnil(L); lua_next(L, table);) {
        bool is_named = lua_type(L, -2) == LUA_TSTRING;
        uint64_t hash = gait_hash_string(GAIT_HASH_START, is_named ? lua_tostring(L, -2) : "");
        hash = meet(w, hash);
        lua_pushvalue(L, -1);
        w->hash += meet(w, hash);
    }
    /* What scripts cannot reach must not be named either. */
    bool is_hidden = luaL_getmetafield(L, table, "__metatable") != LUA_TNIL ||
                     gait_key_cache_owns_metatable(L, table);
    if (!is_hidden && lua_getmetatable(L, table)) meet(w, 0);
}

static void look_into_closure(constant_walk *w, int closure)
{
    lua_State *L = w->L;
    if (lua_iscfunction(L, closure) || !lua_getupvalue(L, closure, GAIT_METER_REFILL)) return;
    lua_getupvalue(L, -1, REFILL_TOKENS);
    uint64_t hash = (uint64_t)lua_tointeger(L, -1);
    for (int i = GAIT_METER_UPVALUES + 1; lua_getupvalue(L, closure, i); i++) hash = meet(w, hash);
    w->hash += gait_hash_integer(GAIT_HASH_START, hash);
}

typedef struct {
    uint64_t age;
    lua_Integer place;
} dated_object;

static int by_age(const void *first, const void *second)
{
    const dated_object *a = first, *b = second;
    return (a->age > b->age) - (a->age < b->age);
}

static void push_in_order(const constant_walk *w)
{
    lua_State *L = w->L;
    dated_object *objects = lua_newuserdatauv(L, (size_t)w->count * sizeof *objects, 0);
    for (lua_Integer i = 0; i < w->count; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, w->found, i + 1);
        objects[i] = (dated_object){gait_object_age(L, lua_gettop(L)), i + 1};
    }
    qsort(objects, (size_t)w->count, sizeof *objects, by_age);
    lua_createtable(L, (int)w->count, 0);
    for (lua_Integer i = 0; i < w->count; i++) {
        lua_rawgeti(L, w->found, objects[i].place);
        lua_rawseti(L, -2, i + 1);
    }
}

uint64_t gait_constants_list(lua_State *L)
{
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int require = lua_gettop(L), style = require - 1;
    constant_walk w = {L, .seen = require + 1, .found = require + 2};
    lua_newtable(L);
    lua_newtable(L);
    lua_pushvalue(L, style);
    meet(&w, 0);
    lua_getupvalue(L, require, REQUIRE_MODULES);
    meet(&w, 0);
    for (lua_Integer i = 1; i <= w.count; i++, lua_settop(L, w.found)) {
        int type = lua_rawgeti(L, w.found, i);
        if (type == LUA_TTABLE) look_into_table(&w, w.found + 1);
        if (type == LUA_TFUNCTION) look_into_closure(&w, w.found + 1);
    }
    push_in_order(&w);
    lua_replace(L, style);
    lua_settop(L, style);
    return w.hash;
}

lua_Integer gait_constants_find(lua_State *L, int list, int index)
{
    uint64_t age = gait_object_age(L, index);
    lua_Integer low = 1, high = age ? (lua_Integer)lua_rawlen(L, list) : 0;
    /* The newest first: most objects are newer still. */
    for (lua_Integer middle = high; low <= high; middle = (low + high) / 2) {
        lua_rawgeti(L, list, middle);
        uint64_t found = gait_object_age(L, lua_gettop(L));
        lua_pop(L, 1);
        if (found == age) return middle;
        if (found < age) low = middle + 1;
        if (found > age) high = middle - 1;
    }
    return 0;
}
