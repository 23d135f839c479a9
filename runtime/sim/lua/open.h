/* What scripts call. */
#ifndef GAIT_SIM_LUA_OPEN_H
#define GAIT_SIM_LUA_OPEN_H

#include "script/script.h"

/* Opens every binding that suits the state's kind. Give it to gait_script_create as `open`. */
void gait_api_open(lua_State *L);

#endif
