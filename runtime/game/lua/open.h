/* All that a trusted script, as in `gait run`, can call. */
#ifndef GAIT_GAME_LUA_OPEN_H
#define GAIT_GAME_LUA_OPEN_H

#include "script/script.h"

/* It suits gait_script_desc's `open`. */
void gait_lua_open_trusted(lua_State *L);

#endif
