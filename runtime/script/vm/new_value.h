/* Making a vec3 or a quat, which is most of what a tick allocates. */
#ifndef GAIT_SCRIPT_VM_NEW_VALUE_H
#define GAIT_SCRIPT_VM_NEW_VALUE_H

#include "script/vm/arena_blocks.h"
#include "script/vm/state_fields.h"

/* Pushes a small userdata with no user values and no __gc, and gives it the metatable in a slot. It
 * does here what lua_newuserdatauv would, unless the collector or the watchdog is due. */
static inline void *gait_lua_new_value(lua_State *L, size_t size, gait_slot metatable)
{
    gait_script *script = gait_script_of(L);
    gait_vm_shared *shared = gait_vm_thread_of(L)->shared;
    size_t whole = offsetof(gait_vm_userdata, bytes) + size;
    bool is_quick =
        script->arena && shared->debt + (ptrdiff_t)whole <= 0 && script->memory <= GAIT_MEMORY_HIGH;
    gait_vm_userdata *userdata = is_quick ? gait_arena_take_free(script->arena, whole) : NULL;
    if (userdata) {
        script->memory += whole;
        shared->debt += (ptrdiff_t)whole;
        *userdata = (gait_vm_userdata){.next = shared->objects,
                                       .tag = LUA_TUSERDATA,
                                       .marked = shared->white & GAIT_VM_WHITES,
                                       .size = size};
        shared->objects = userdata;
        gait_vm_push(L, (gait_vm_bits){.pointer = userdata}, GAIT_VM_USERDATA);
    } else {
        lua_newuserdatauv(L, size, 0);
        userdata = gait_vm_at(L, -1)->bits.pointer;
    }
    /* The slot keeps the metatable alive, so the collector need not be told. */
    gait_push_slot(L, metatable);
    userdata->metatable = gait_vm_at(L, -1)->bits.pointer;
    lua_pop(L, 1);
    return userdata->bytes;
}

#endif
