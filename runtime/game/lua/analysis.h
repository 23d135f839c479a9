/* What a trusted script can ask of a game's lanes and its player's state, and moving a press. */
#ifndef GAIT_GAME_LUA_ANALYSIS_H
#define GAIT_GAME_LUA_ANALYSIS_H

#include "script/script.h"

extern const gait_lua_members gait_lua_analysis_members;

#endif
