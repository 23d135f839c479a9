/* Players and actors, as scripts see them. */
#ifndef GAIT_SIM_LUA_ACTOR_PLAYER_H
#define GAIT_SIM_LUA_ACTOR_PLAYER_H

#include "sim/handles/handles.h"

extern const gait_lua_type gait_lua_player_type;

#endif
