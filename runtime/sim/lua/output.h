/* What scripts show and sound: gait.watch, log, sound, draw and show. In a trusted script, which
 * has no HUD, they only check their arguments. */
#ifndef GAIT_SIM_LUA_OUTPUT_H
#define GAIT_SIM_LUA_OUTPUT_H

#include "script/script.h"

void gait_lua_open_output(lua_State *L);

#endif
