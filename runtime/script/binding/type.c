#include "script/binding/type.h"

#include "script/binding/names.h"
#include "script/binding/raise.h"
#include "script/binding/suggest.h"
#include "script/vm/message.h"
#include <string.h>

/* The upvalues of __index and __newindex. */
#define MEMBERS lua_upvalueindex(GAIT_INDEX_MEMBERS)
#define FALLBACK lua_upvalueindex(GAIT_INDEX_FALLBACK)

static int other_member(lua_State *L)
{
    lua_pop(L, 1);
    lua_CFunction fallback = lua_tocfunction(L, FALLBACK);
    if (fallback) return fallback(L);

    const char *owner = gait_lua_type_of(L, 1)->name;
    gait_message_push_where(L);
    if (lua_type(L, 2) == LUA_TSTRING) {
        gait_suggestion suggestion = {.word = lua_tostring(L, 2)};
        gait_suggest_keys(&suggestion, L, MEMBERS);
        lua_pushfstring(L, "%s has no field `%s`", owner, suggestion.word);
        gait_push_suggestion(L, &suggestion);
        lua_concat(L, 3);
    } else {
        lua_pushfstring(L, "%s is indexed by name, not by a %s", owner, luaL_typename(L, 2));
        lua_concat(L, 2);
    }
    return lua_error(L);
}

static int push_member(lua_State *L, const gait_known_member *known)
{
    if (known->get) return known->get(L);
    lua_pushcfunction(L, known->method);
    return 1;
}

/* Out of line, so that reading a known member saves no registers. */
__attribute__((noinline)) static int look_up(lua_State *L, gait_known_member *known)
{
    lua_pushvalue(L, 2);
    if (lua_rawget(L, MEMBERS) == LUA_TNIL) return other_member(L);
    const gait_lua_field *field = lua_touserdata(L, 3);
    *known = (gait_known_member){lua_topointer(L, 2), gait_lua_type_of(L, 1), lua_tocfunction(L, 3),
                                 field ? field->get : NULL};
    return push_member(L, known);
}

int gait_lua_get_member(lua_State *L)
{
    const gait_lua_type *type = ((const gait_lua_header *)lua_touserdata(L, 1))->type;
    const gait_vm_value *key = gait_vm_at(L, 2);
    const void *name = key->tag == GAIT_VM_SHORT_STRING ? key->bits.pointer : NULL;
    uint64_t mixed = ((uintptr_t)name + (uintptr_t)type) * UINT64_C(0x9e3779b97f4a7c15);
    gait_known_member *known =
        &gait_script_head_of(L)->members->known[mixed >> (64 - GAIT_KNOWN_MEMBER_BITS)];
    return known->name == name && known->type == type ? push_member(L, known) : look_up(L, known);
}

static int set_member(lua_State *L)
{
    lua_pushvalue(L, 2);
    if (lua_rawget(L, MEMBERS) == LUA_TNIL) return other_member(L);
    const gait_lua_field *field = lua_touserdata(L, 4);
    if (!field || !field->set) gait_lua_error(L, "it is read only");
    return field->set(L);
}

static void set_named(lua_State *L, int table, const char *owner, const char *joint,
                      const luaL_Reg *functions)
{
    for (; functions && functions->name; functions++) {
        lua_pushcfunction(L, functions->func);
        if (owner) gait_name_function(L, owner, joint, functions->name);
        lua_setfield(L, table, functions->name);
    }
}

enum { DEEPEST_TYPE = 8 };

static void add_members(lua_State *L, int table, const char *owner, const gait_lua_members *members)
{
    set_named(L, table, owner, ":", members->methods);
    for (const gait_lua_field *field = members->fields; field && field->name; field++) {
        lua_pushlightuserdata(L, (void *)field);
        lua_setfield(L, table, field->name);
    }
}

/* Bases go first, so that a type's own members take their place. */
static void fill(lua_State *L, const gait_lua_type *type, int metatable, int members)
{
    const gait_lua_type *line[DEEPEST_TYPE];
    int count = 0;
    for (; type && count < DEEPEST_TYPE; type = type->base) line[count++] = type;
    while (count > 0) {
        type = line[--count];
        set_named(L, metatable, NULL, NULL, type->metamethods);
        add_members(L, members, type->name, &(gait_lua_members){type->fields, type->methods});
        for (const gait_lua_members *const *more = type->more_members; more && *more; more++)
            add_members(L, members, type->name, *more);
    }
}

static void set_dispatch(lua_State *L, int metatable, int members, const char *event,
                         lua_CFunction dispatch)
{
    gait_name_accessor(L, dispatch);
    lua_pushvalue(L, members);
    lua_getfield(L, metatable, event);
    lua_pushcclosure(L, dispatch, GAIT_INDEX_UPVALUES);
    lua_setfield(L, metatable, event);
}

void gait_push_metatable(lua_State *L, const gait_lua_type *type)
{
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, type) != LUA_TNIL) return;
    lua_pop(L, 1);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    /* Roomy, so that finding a key seldom meets another first. */
    lua_createtable(L, 0, 16);
    lua_createtable(L, 0, 32);
    int members = lua_gettop(L), metatable = members - 1;
    fill(L, type, metatable, members);
    set_dispatch(L, metatable, members, "__index", gait_lua_get_member);
    set_dispatch(L, metatable, members, "__newindex", set_member);
    lua_settop(L, metatable);

    lua_pushstring(L, type->name);
    lua_setfield(L, metatable, "__name");
    lua_pushstring(L, type->name);
    lua_setfield(L, metatable, "__metatable");

    gait_push_slot(L, GAIT_SLOT_TYPES);
    lua_pushlightuserdata(L, (void *)type);
    lua_setfield(L, -2, type->name);
    lua_pushboolean(L, true);
    lua_rawsetp(L, -2, type);
    lua_pop(L, 1);
    lua_pushvalue(L, metatable);
    lua_rawsetp(L, LUA_REGISTRYINDEX, type);
}

void gait_lua_register(lua_State *L, const gait_lua_type *type)
{
    gait_push_metatable(L, type);
    lua_pop(L, 1);
}

void *gait_lua_new(lua_State *L, const gait_lua_type *type, size_t size)
{
    gait_lua_header *header = lua_newuserdatauv(L, sizeof *header + size, type->user_values);
    *header = (gait_lua_header){type, gait_next_serial(L)};
    memset(header + 1, 0, size);
    gait_push_metatable(L, type);
    lua_setmetatable(L, -2);
    return header + 1;
}

void gait_lua_set_functions(lua_State *L, const char *path, const luaL_Reg *functions)
{
    int top = lua_gettop(L);
    lua_pushglobaltable(L);
    for (const char *part = path; *part;) {
        size_t size = strcspn(part, ".");
        const char *name = lua_pushlstring(L, part, size);
        luaL_getsubtable(L, -2, name);
        part += size + (part[size] == '.');
    }
    set_named(L, lua_gettop(L), path, *path ? "." : "", functions);
    lua_settop(L, top);
}

static void list_members(lua_State *L, const gait_lua_members *members)
{
    for (const luaL_Reg *method = members->methods; method && method->name; method++) {
        lua_pushliteral(L, "method");
        lua_setfield(L, -2, method->name);
    }
    for (const gait_lua_field *field = members->fields; field && field->name; field++) {
        lua_pushstring(L, field->set ? "field" : "read-only field");
        lua_setfield(L, -2, field->name);
    }
}

void gait_lua_push_members(lua_State *L)
{
    lua_newtable(L);
    int classes = lua_gettop(L);
    gait_push_slot(L, GAIT_SLOT_TYPES);
    for (lua_pushnil(L); lua_next(L, classes + 1); lua_settop(L, classes + 2)) {
        const gait_lua_type *type = lua_touserdata(L, -2);
        if (!type || !type->class_name) continue;
        luaL_getsubtable(L, classes, type->class_name);
        list_members(L, &(gait_lua_members){type->fields, type->methods});
        for (const gait_lua_members *const *more = type->more_members; more && *more; more++)
            list_members(L, *more);
    }
    lua_settop(L, classes);
}
