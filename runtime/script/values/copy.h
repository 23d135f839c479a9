/* Copying values from one state to another. Tables are followed to a depth of 1,000,
 * keeping cycles and sharing but not metatables. Handles go through their type's hooks. None of
 * these raises or runs script code. */
#ifndef GAIT_SCRIPT_VALUES_COPY_H
#define GAIT_SCRIPT_VALUES_COPY_H

#include "base/error.h"
#include <lua.h>

enum { GAIT_DEEPEST_COPY = 1000 };

enum {
    /* Writing to any table of the copy is an error. `pairs`, `ipairs` and `#` work. */
    GAIT_COPY_READ_ONLY = 1,
    /* Functions, coroutines and userdata with no hook are an error. Otherwise they become nil. */
    GAIT_COPY_STRICT = 2,
};

/* Pushes onto `to` a copy of the value at `index` in `from`, which is another state. On failure,
 * pushes nothing. */
bool gait_lua_copy(lua_State *from, int index, lua_State *to, int flags, gait_error *error);

/* The same, read only, for a value that is copied in parts. The table at `seen` in `to` keeps what
 * they share: the serial of each table in `from` -> its copy. */
bool gait_lua_copy_part(lua_State *from, int index, lua_State *to, int seen, gait_error *error);

/* For a script loaded in two states: `function` in `from` and `frame_copy` in `to` are the same
 * function. Gives the frame copy's upvalues, and those of the functions among them, the values that
 * they have in `from`, where those are plain: nil, booleans, numbers, strings, vec3s, quats and
 * handles. One that has not changed in `from` since the last call keeps what `to` has made of it.
 */
bool gait_lua_copy_upvalues(lua_State *from, int function, lua_State *to, int frame_copy,
                            gait_error *error);

/* Call it on dropping frame copies, whose addresses the next ones may get. */
void gait_lua_forget_upvalues(lua_State *to);

#endif
