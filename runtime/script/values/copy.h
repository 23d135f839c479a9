/* Values leaving their state: as copies, bytes or hashes. Tables are followed to a depth of 1,000,
 * keeping cycles and sharing but not metatables. Handles go through their type's hooks. None of
 * these raises or runs script code. */
#ifndef GAIT_SCRIPT_VALUES_COPY_H
#define GAIT_SCRIPT_VALUES_COPY_H

#include "script/vm/call.h"

enum {
    /* Writing to any table of the copy is an error. `pairs`, `ipairs` and `#` work. */
    GAIT_COPY_READ_ONLY = 1,
    /* Functions, coroutines and userdata with no hook are an error. Otherwise they become nil. */
    GAIT_COPY_STRICT = 2,
};

/* Pushes onto `to` a copy of the value at `index` in `from`, which is another state. On failure,
 * pushes nothing. */
bool gait_lua_copy(lua_State *from, int index, lua_State *to, int flags, gait_error *error);

/* Adds the value to `bytes`, in a form that is the same on every system and carries a version. */
bool gait_lua_encode(lua_State *L, int index, int flags, gait_text *bytes, gait_error *error);

/* Pushes what gait_lua_encode wrote. Safe on damaged bytes. On failure, pushes nothing. */
bool gait_lua_decode(lua_State *L, const void *bytes, size_t size, int flags, gait_error *error);

/* Mixes the value into `hash`: equal for equal values on every run. Looks into the upvalues of
 * functions and the locals of suspended coroutines, but not at code. */
uint64_t gait_lua_hash(lua_State *L, int index, uint64_t hash);

/* For a script loaded in two states: `function` in `from` and `twin` in `to` are the same function.
 * Gives the twin's upvalues, and those of the functions among them, the values that they have in
 * `from`, where those are plain: nil, booleans, numbers, strings, vec3s, quats and handles. One
 * that has not changed in `from` since the last call keeps what the twin has made of it. */
bool gait_lua_copy_upvalues(lua_State *from, int function, lua_State *to, int twin,
                            gait_error *error);

/* Call it on dropping twins, whose addresses the next ones may get. */
void gait_lua_forget_upvalues(lua_State *to);

/* Pushes a list of the table's keys in the order that `pairs` gives in a game, which is the same on
 * every run, and returns how many there are. Use it where lua_next's order would show. May raise.
 */
lua_Integer gait_lua_push_keys(lua_State *L, int table);

#endif
