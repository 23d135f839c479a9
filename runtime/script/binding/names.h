/* What C functions are called, in messages and wherever an address would otherwise show. */
#ifndef GAIT_SCRIPT_BINDING_NAMES_H
#define GAIT_SCRIPT_BINDING_NAMES_H

#include <lua.h>
#include <stdbool.h>

/* True for a C function with no upvalues. It is no object and has no age, so it goes by its name.
 */
bool gait_is_built_in(lua_State *L, int index);

/* Gives the function on top of the stack a name, unless it has one. */
void gait_name_function(lua_State *L, const char *owner, const char *joint, const char *name);

/* For an __index or __newindex: messages call it after the object and the key that it was given. */
void gait_name_accessor(lua_State *L, lua_CFunction accessor);

/* The name of the C function at `index`, or "". It lives as long as the state. */
const char *gait_function_name(lua_State *L, int index);

/* Pushes what messages call the running C function. */
const char *gait_push_running_name(lua_State *L);

#endif
