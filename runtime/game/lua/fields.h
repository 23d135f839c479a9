/* What a trusted script can read of a game. Tables are copies. */
#ifndef GAIT_GAME_LUA_FIELDS_H
#define GAIT_GAME_LUA_FIELDS_H

#include "script/script.h"

extern const gait_lua_members gait_lua_game_fields;

#endif
