/* Making a vec3 or a quat, which is most of what a tick allocates. */
#ifndef GAIT_SCRIPT_VM_NEW_VALUE_H
#define GAIT_SCRIPT_VM_NEW_VALUE_H

#include "script/arena/blocks.h"
#include "script/vm/state_fields.h"

/* The collector frees objects newest first, and learns of each only from the one before. In a crowd
 * they have left the processor's cache, so it would wait for every one. But a vec3 leaves a word of
 * its block unused. That word points to an older value, which is prefetched as this one is freed.
 */
static inline void **gait_spare_word(void *block, size_t size)
{
    return size % GAIT_ARENA_GRAIN == sizeof(uint64_t) ? (void **)((char *)block + size) : NULL;
}

static inline void gait_note_older_value(gait_script *script, void *block, size_t size)
{
    void **spare = gait_spare_word(block, size);
    if (!spare) return;
    void **older = &script->recent_values[script->head.serial % GAIT_SWEEP_LOOKAHEAD];
    *spare = *older;
    *older = block;
}

/* The word may be any other block's leftovers, which does no harm: it is never followed. */
static inline void gait_prefetch_older_value(void *block, size_t size)
{
    void *const *spare = gait_spare_word(block, size);
    if (spare) gait_arena_prefetch(*spare, size);
}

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
        gait_note_older_value(script, userdata, whole);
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
