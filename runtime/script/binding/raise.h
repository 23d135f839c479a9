/* Raising an error from a binding, such as
 *     walk.lua:12: world:raycast: `origin` must be a vec3 or {x, y, z}, not a string */
#ifndef GAIT_SCRIPT_BINDING_RAISE_H
#define GAIT_SCRIPT_BINDING_RAISE_H

#include "script/binding/object.h"

/* Raises "file:line: function: " and the rest, formatted as by printf. */
_Noreturn void gait_lua_error(lua_State *L, const char *format, ...) GAIT_PRINTF(2, 3);

/* Raises "`name` must be `expected`, not" what is at `index`. */
_Noreturn void gait_lua_type_error(lua_State *L, int index, const char *name, const char *expected);

/* Raises "unknown `what` `word`: did you mean ...?". `names` ends in NULL. */
_Noreturn void gait_lua_unknown(lua_State *L, const char *what, const char *word,
                                const char *const *names);

/* Raises that the value at `index` is not of `type`. */
_Noreturn void gait_lua_refuse_object(lua_State *L, int index, const char *name,
                                      const gait_lua_type *type);

#endif
