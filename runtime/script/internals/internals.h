/* What Lua's API does not offer, read from its private structures (see layout.h). */
#ifndef GAIT_SCRIPT_INTERNALS_INTERNALS_H
#define GAIT_SCRIPT_INTERNALS_INTERNALS_H

#include "script/internals/layout.h"
#include <stdbool.h>

/* Raises unless this Lua is laid out as layout.h says. The collector must be stopped. */
void gait_check_layout(lua_State *L);

/* Has the collector look for a metatable's `name` in place of `__mode`, which then means nothing.
 * Call it on the main thread of a new state. Raises. */
void gait_rename_weak_mode(lua_State *L, const char *name);

/* Moves to the frame that called this one, in constant time. False if there is none. */
bool gait_frame_to_caller(lua_Debug *frame);

typedef struct {
    uint64_t position; /* such as "its third call": it owes nothing to lines or to addresses */
    bool is_call;      /* if not, a metamethod is running, and temporaries may hold leftovers */
} gait_frame_position;

/* Where a frame has got to in its Lua function, which must be on top of `L`. */
gait_frame_position gait_frame_position_in(lua_State *L, const lua_Debug *frame);

/* The first short string among the constants of the Lua function on top, or NULL. */
const char *gait_first_string_constant(lua_State *L);

/* Where a variable's value lies: the same for all closures that share it, and for the frame whose
 * local it still is. `upvalue` and `local` count from 1, and the function must be Lua's. */
gait_vm_value *gait_upvalue_address(lua_State *L, int function, int upvalue);
const gait_vm_value *gait_local_address(const lua_Debug *frame, int local);

#endif
