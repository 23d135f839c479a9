/* `math` with the same results on every system. */
#ifndef GAIT_SCRIPT_SANDBOX_SAFE_MATH_H
#define GAIT_SCRIPT_SANDBOX_SAFE_MATH_H

#include <lua.h>

void gait_open_safe_math(lua_State *L);

#endif
