/* Reads what encode.c wrote, trusting none of it. */
#ifndef GAIT_SCRIPT_VALUES_DECODE_H
#define GAIT_SCRIPT_VALUES_DECODE_H

#include "base/error.h"
#include <lua.h>

/* Pushes what gait_lua_encode wrote. Safe on damaged bytes. On failure, pushes nothing. */
bool gait_lua_decode(lua_State *L, const void *bytes, size_t size, int flags, gait_error *error);

#endif
