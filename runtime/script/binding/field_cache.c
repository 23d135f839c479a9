#include "script/binding/field_cache.h"

#include "script/binding/names.h"
#include "script/binding/type.h"
#include "script/internals/fields.h"

/* Roomy, so that finding a key seldom meets another first. */
enum { NODES_PER_MEMBER = 3, METATABLE_NODES = 16 };

#define CACHE lua_upvalueindex(GAIT_INDEX_UPVALUES + 1)

/* The __index of the table of values, which Lua gives in place of the object. */
static int get_uncached(lua_State *L)
{
    const gait_field_cache *cache = lua_touserdata(L, CACHE);
    gait_vm_set(gait_vm_at(L, 1), (gait_vm_bits){.pointer = cache->object}, GAIT_VM_USERDATA);
    return gait_lua_get_member(L);
}

/* The object's __index after a change. */
static int get_expired(lua_State *L)
{
    gait_field_cache_fill(L, lua_touserdata(L, CACHE));
    return gait_lua_get_member(L);
}

/* The stack of gait_field_cache_create, from its first value on. */
typedef struct {
    int cache, usual, usual_index;
} cache_stack;

static void push_index(lua_State *L, cache_stack at, lua_CFunction index)
{
    gait_name_accessor(L, index);
    for (int i = 1; i <= GAIT_INDEX_UPVALUES; i++) lua_getupvalue(L, at.usual_index, i);
    lua_pushvalue(L, at.cache);
    lua_pushcclosure(L, index, GAIT_INDEX_UPVALUES + 1);
}

/* Pops an __index, and makes a copy of the usual metatable with that one. */
static gait_vm_table *keep_metatable(lua_State *L, cache_stack at)
{
    lua_createtable(L, 0, METATABLE_NODES);
    int copy = lua_gettop(L);
    for (lua_pushnil(L); lua_next(L, at.usual); lua_rawset(L, copy)) {
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
    }
    lua_insert(L, -2);
    lua_setfield(L, -2, "__index");
    gait_vm_table *metatable = gait_vm_at(L, -1)->bits.pointer;
    luaL_ref(L, LUA_REGISTRYINDEX);
    return metatable;
}

/* Pushes a table of the type's methods, and of `false` for each cached field. */
static void push_values(lua_State *L, cache_stack at, gait_field_cache *cache)
{
    const char *const *fields = cache->desc.fields;
    lua_getupvalue(L, at.usual_index, GAIT_INDEX_MEMBERS);
    int members = lua_gettop(L), values = members + 1, count = 0;
    for (lua_pushnil(L); lua_next(L, members); lua_pop(L, 1)) count += lua_isfunction(L, -1);
    for (int i = 0; fields[i]; i++) count++;

    lua_createtable(L, 0, NODES_PER_MEMBER * count);
    for (int i = 0; fields[i]; i++) {
        lua_pushboolean(L, false);
        lua_setfield(L, values, fields[i]);
    }
    for (lua_pushnil(L); lua_next(L, members); lua_settop(L, values + 1)) {
        if (lua_isfunction(L, -1)) lua_setfield(L, values, lua_tostring(L, -2));
    }
    /* Adding a key may move others, so this comes last. */
    for (int i = 0; fields[i]; i++, lua_pop(L, 1)) {
        lua_pushstring(L, fields[i]);
        cache->values[i] = gait_vm_find_field(lua_topointer(L, values), lua_topointer(L, -1));
    }
    lua_remove(L, members);
}

gait_field_cache *gait_field_cache_create(lua_State *L, const gait_field_cache_desc *desc)
{
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int top = lua_gettop(L);
    cache_stack at = {top + 1, top + 2, top + 3};
    gait_field_cache *cache = lua_newuserdatauv(L, sizeof *cache, 0);
    gait_push_metatable(L, desc->type);
    *cache = (gait_field_cache){.usual = gait_vm_at(L, at.usual)->bits.pointer, .desc = *desc};
    lua_getfield(L, at.usual, "__index");

    push_values(L, at, cache);
    lua_createtable(L, 0, 1);
    push_index(L, at, get_uncached);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
    cache->filled = keep_metatable(L, at);
    push_index(L, at, get_expired);
    cache->expired = keep_metatable(L, at);
    lua_settop(L, top);
    return cache;
}
