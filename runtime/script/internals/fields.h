/* Quicker ways than Lua's API has to read a table's fields, for code that runs on every tick. */
#ifndef GAIT_SCRIPT_INTERNALS_FIELDS_H
#define GAIT_SCRIPT_INTERNALS_FIELDS_H

#include "script/internals/inline_api.h"

/* A field's name as Lua holds it, which saves finding the string again for each read. */
typedef const gait_vm_string *gait_lua_name;

/* It lasts as long as the state. `text` has at most 40 bytes. May raise. */
static inline gait_lua_name gait_lua_keep_name(lua_State *L, const char *text)
{
    lua_pushstring(L, text);
    gait_lua_name name = lua_topointer(L, -1);
    luaL_ref(L, LUA_REGISTRYINDEX);
    return name;
}

/* Where the table keeps that field, or NULL. The value there may be nil. */
static inline gait_vm_value *gait_vm_find_field(const gait_vm_table *table, gait_lua_name name)
{
    gait_vm_node *node = &table->nodes[name->hash & ((1u << table->log_of_node_count) - 1)];
    for (; node->key_tag != GAIT_VM_SHORT_STRING || node->key.pointer != name; node += node->next) {
        if (node->next == 0) return NULL;
    }
    return &node->value;
}

/* lua_getfield, with no metamethod. */
static inline int gait_lua_raw_field(lua_State *L, int table, gait_lua_name name)
{
    const gait_vm_value *value = gait_vm_find_field(gait_vm_at(L, table)->bits.pointer, name);
    int type = value ? value->tag & GAIT_VM_TYPE_MASK : LUA_TNIL;
    if (type == LUA_TNIL) {
        lua_pushnil(L);
    } else {
        gait_vm_push(L, value->bits, value->tag);
    }
    return type;
}

/* lua_next, without its search for the last key. `cursor` starts at 0. */
static inline bool gait_lua_next(lua_State *L, int table, size_t *cursor)
{
    const gait_vm_table *inside = gait_vm_at(L, table)->bits.pointer;
    if (inside->array) return lua_next(L, table);
    lua_pop(L, 1);
    for (size_t count = (size_t)1 << inside->log_of_node_count; *cursor < count;) {
        const gait_vm_node *node = &inside->nodes[(*cursor)++];
        if ((node->value_tag & GAIT_VM_TYPE_MASK) == LUA_TNIL) continue;
        gait_vm_push(L, node->key, node->key_tag);
        gait_vm_push(L, node->value_bits, node->value_tag);
        return true;
    }
    return false;
}

#endif
