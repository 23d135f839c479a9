/* From a file as it was saved to a Lua function. */
#ifndef GAIT_SCRIPT_COMPILE_COMPILE_H
#define GAIT_SCRIPT_COMPILE_COMPILE_H

#include "script/vm/state.h"

/* Pushes the source as a function, metered unless the state is trusted. Raises if it is not Lua. */
void gait_script_compile(lua_State *L, const gait_source *source);

/* The same, for a sandboxed script with its own `globals`. `script` is any value that stands for
 * it. Both are absolute indices or upvalues. */
void gait_compile_into(lua_State *L, const gait_source *source, int globals, int script);

/* For a sandboxed state that loads the same files many times: from now on, each file's bytecode is
 * made once. Every load still has its own functions, locals and globals. May raise. */
void gait_script_share_code(lua_State *L);

/* Like gait_compile_into, for the string at `string`, as `load` does it. On failure, pushes the
 * message. */
bool gait_compile_string(lua_State *L, int string, const char *chunk_name, int globals, int script);

/* Pushes the `script` that a function was compiled with. False for a C function or a trusted one.
 */
bool gait_push_script_of(lua_State *L, int function);

#endif
