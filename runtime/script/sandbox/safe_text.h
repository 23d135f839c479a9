/* Turning values into text without showing an address, and the bounds on Lua's `string`. */
#ifndef GAIT_SCRIPT_SANDBOX_SAFE_TEXT_H
#define GAIT_SCRIPT_SANDBOX_SAFE_TEXT_H

#include <lua.h>

void gait_open_safe_text(lua_State *L);

/* luaL_tolstring, but the same on every run. `size` may be NULL. */
const char *gait_lua_push_text(lua_State *L, int index, size_t *size);

#endif
