/* The simplest calls of Lua's API, inlined. A tick makes hundreds, and calling each costs more than
 * its work. They keep their names and their meaning, so bindings are written as for any Lua. What
 * is not the usual case goes to Lua's own function, whose name is then in brackets. */
#ifndef GAIT_SCRIPT_INTERNALS_INLINE_API_H
#define GAIT_SCRIPT_INTERNALS_INLINE_API_H

#include "script/internals/layout.h"
#include <lauxlib.h>
#include <stdbool.h>

#define GAIT_VM_INLINE static inline __attribute__((always_inline))

/* The value at an index. One past the top gives the state's own nil, which stands for none. */
GAIT_VM_INLINE gait_vm_value *gait_vm_at(lua_State *L, int index)
{
    gait_vm_thread *thread = gait_vm_thread_of(L);
    if (index > 0) {
        gait_vm_value *value = thread->call->function + index;
        return __builtin_expect(value < thread->top, 1) ? value : &thread->shared->nil;
    }
    if (index > LUA_REGISTRYINDEX) return thread->top + index;
    if (index == LUA_REGISTRYINDEX) return &thread->shared->registry;
    const gait_vm_value *function = thread->call->function;
    gait_vm_c_closure *closure = function->bits.pointer;
    int upvalue = LUA_REGISTRYINDEX - index;
    bool exists = function->tag == GAIT_VM_C_CLOSURE && upvalue <= closure->upvalue_count;
    return exists ? &closure->upvalues[upvalue - 1] : &thread->shared->nil;
}

GAIT_VM_INLINE int gait_vm_gettop(lua_State *L)
{
    const gait_vm_thread *thread = gait_vm_thread_of(L);
    return (int)(thread->top - thread->call->function) - 1;
}

GAIT_VM_INLINE void gait_vm_settop(lua_State *L, int index)
{
    gait_vm_thread *thread = gait_vm_thread_of(L);
    gait_vm_value *top = (index >= 0 ? thread->call->function : thread->top) + index + 1;
    if (__builtin_expect(thread->last_to_close >= top, 0)) {
        (lua_settop)(L, index);
        return;
    }
    for (gait_vm_value *value = thread->top; value < top; value++) value->tag = LUA_TNIL;
    thread->top = top;
}

GAIT_VM_INLINE int gait_vm_type(lua_State *L, int index)
{
    const gait_vm_value *value = gait_vm_at(L, index);
    int type = value->tag & GAIT_VM_TYPE_MASK;
    return type == LUA_TNIL && value == &gait_vm_thread_of(L)->shared->nil ? LUA_TNONE : type;
}

GAIT_VM_INLINE int gait_vm_toboolean(lua_State *L, int index)
{
    int tag = gait_vm_at(L, index)->tag;
    return tag != GAIT_VM_FALSE && (tag & GAIT_VM_TYPE_MASK) != LUA_TNIL;
}

GAIT_VM_INLINE lua_Number gait_vm_tonumber(lua_State *L, int index)
{
    const gait_vm_value *value = gait_vm_at(L, index);
    if (value->tag == GAIT_VM_FLOAT) return value->bits.number;
    if (value->tag == GAIT_VM_INTEGER) return (lua_Number)value->bits.integer;
    return lua_tonumberx(L, index, NULL);
}

GAIT_VM_INLINE const char *gait_vm_tolstring(lua_State *L, int index, size_t *size)
{
    const gait_vm_value *value = gait_vm_at(L, index);
    if (value->tag != GAIT_VM_SHORT_STRING) return (lua_tolstring)(L, index, size);
    const gait_vm_string *string = value->bits.pointer;
    if (size) *size = string->short_size;
    return string->text;
}

GAIT_VM_INLINE void *gait_vm_touserdata(lua_State *L, int index)
{
    const gait_vm_value *value = gait_vm_at(L, index);
    if (value->tag == GAIT_VM_USERDATA) return gait_vm_bytes_of(value->bits.pointer);
    return value->tag == LUA_TLIGHTUSERDATA ? value->bits.pointer : NULL;
}

GAIT_VM_INLINE const void *gait_vm_topointer(lua_State *L, int index)
{
    const gait_vm_value *value = gait_vm_at(L, index);
    bool is_usual = value->tag == GAIT_VM_SHORT_STRING || value->tag == GAIT_VM_TABLE;
    return is_usual ? value->bits.pointer : (lua_topointer)(L, index);
}

GAIT_VM_INLINE void gait_vm_pushvalue(lua_State *L, int index)
{
    const gait_vm_value *value = gait_vm_at(L, index);
    gait_vm_push(L, value->bits, value->tag);
}

/* Only an upvalue needs the collector to be told. */
GAIT_VM_INLINE void gait_vm_copy(lua_State *L, int from, int to)
{
    const gait_vm_value *value = gait_vm_at(L, from);
    if (to > LUA_REGISTRYINDEX) {
        gait_vm_set(gait_vm_at(L, to), value->bits, value->tag);
    } else {
        (lua_copy)(L, from, to);
    }
}

GAIT_VM_INLINE void gait_vm_pushboolean(lua_State *L, int value)
{
    gait_vm_thread_of(L)->top++->tag = value ? GAIT_VM_TRUE : GAIT_VM_FALSE;
}

GAIT_VM_INLINE void gait_vm_pushnil(lua_State *L)
{
    gait_vm_thread_of(L)->top++->tag = LUA_TNIL;
}

GAIT_VM_INLINE void gait_vm_pushinteger(lua_State *L, lua_Integer value)
{
    gait_vm_push(L, (gait_vm_bits){.integer = value}, GAIT_VM_INTEGER);
}

GAIT_VM_INLINE void gait_vm_pushnumber(lua_State *L, lua_Number value)
{
    gait_vm_push(L, (gait_vm_bits){.number = value}, GAIT_VM_FLOAT);
}

GAIT_VM_INLINE void gait_vm_pushcfunction(lua_State *L, lua_CFunction value)
{
    gait_vm_push(L, (gait_vm_bits){.function = value}, GAIT_VM_C_FUNCTION);
}

GAIT_VM_INLINE int gait_vm_rawgeti(lua_State *L, int index, lua_Integer key)
{
    const gait_vm_table *table = gait_vm_at(L, index)->bits.pointer;
    if ((lua_Unsigned)key - 1 >= table->array_limit) return (lua_rawgeti)(L, index, key);
    const gait_vm_value *value = &table->array[key - 1];
    int type = value->tag & GAIT_VM_TYPE_MASK;
    gait_vm_push(L, value->bits, type == LUA_TNIL ? LUA_TNIL : value->tag);
    return type;
}

#undef lua_pushcfunction
#undef lua_tonumber
#define lua_gettop(L) gait_vm_gettop(L)
#define lua_type(L, index) gait_vm_type(L, index)
#define lua_toboolean(L, index) gait_vm_toboolean(L, index)
#define lua_tonumber(L, index) gait_vm_tonumber(L, index)
#define lua_tolstring(L, index, size) gait_vm_tolstring(L, index, size)
#define lua_touserdata(L, index) gait_vm_touserdata(L, index)
#define lua_topointer(L, index) gait_vm_topointer(L, index)
#define lua_pushvalue(L, index) gait_vm_pushvalue(L, index)
#define lua_copy(L, from, to) gait_vm_copy(L, from, to)
#define lua_pushboolean(L, value) gait_vm_pushboolean(L, value)
#define lua_pushnil(L) gait_vm_pushnil(L)
#define lua_pushinteger(L, value) gait_vm_pushinteger(L, value)
#define lua_pushnumber(L, value) gait_vm_pushnumber(L, value)
#define lua_pushcfunction(L, value) gait_vm_pushcfunction(L, value)
#define lua_rawgeti(L, index, key) gait_vm_rawgeti(L, index, key)

#if LUA_VERSION_RELEASE_NUM >= 50404
#define lua_settop(L, index) gait_vm_settop(L, index)
#endif

#endif
