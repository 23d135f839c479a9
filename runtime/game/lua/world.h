/* gait.world(): a world with no game round it, which a trusted script steps itself. */
#ifndef GAIT_GAME_LUA_WORLD_H
#define GAIT_GAME_LUA_WORLD_H

#include "script/script.h"

void gait_lua_open_standalone_world(lua_State *L);

#endif
