/* Read-only copies that cost only as much as is read of them. A small value is copied at once. A
 * large table is copied a field at a time, by following the same keys from the root again. So it
 * holds no pointer into the other state, and that state keeps nothing for it. */
#ifndef GAIT_SCRIPT_VALUES_LAZY_COPY_H
#define GAIT_SCRIPT_VALUES_LAZY_COPY_H

#include <lua.h>
#include <stdint.h>

/* Where a value is in another state. All of it must stay valid while the copy's state runs. */
typedef struct {
    lua_State *from;
    /* Pushes the value as it is now, or nil if it has gone. Must not raise. */
    void (*push)(lua_State *from, const void *context, uint64_t id);
    const void *context;
    uint64_t id;
} gait_copy_root;

/* Raises. */
void gait_lua_push_lazy_copy(lua_State *L, gait_copy_root root);

#endif
