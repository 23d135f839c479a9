/* The part of Lua's library that game scripts get: nothing that reaches outside the state, shows
 * the collector or an address, or runs without bound. */
#ifndef GAIT_SCRIPT_SANDBOX_LIBRARY_H
#define GAIT_SCRIPT_SANDBOX_LIBRARY_H

#include <lua.h>

/* Sets the globals. */
void gait_open_sandbox(lua_State *L);

#endif
