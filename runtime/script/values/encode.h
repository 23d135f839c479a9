/* A value as bytes. `flags` are those of copy.h, and the same things are kept. */
#ifndef GAIT_SCRIPT_VALUES_ENCODE_H
#define GAIT_SCRIPT_VALUES_ENCODE_H

#include "base/text/text.h"
#include <lua.h>

/* Adds the value to `bytes`, in a form that is the same on every system and carries a version. */
bool gait_lua_encode(lua_State *L, int index, int flags, gait_text *bytes, gait_error *error);

#endif
