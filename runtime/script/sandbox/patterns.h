/* string.find, match, gmatch and gsub, on the matcher that the watchdog can stop. */
#ifndef GAIT_SCRIPT_SANDBOX_PATTERNS_H
#define GAIT_SCRIPT_SANDBOX_PATTERNS_H

#include <lua.h>

void gait_open_patterns(lua_State *L);

#endif
