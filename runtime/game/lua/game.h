/* gait.game and gait.replay: making a game from a trusted script, and running it. */
#ifndef GAIT_GAME_LUA_GAME_H
#define GAIT_GAME_LUA_GAME_H

#include "script/script.h"

void gait_lua_open_game(lua_State *L);

#endif
