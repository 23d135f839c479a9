/* A simulation's world: a plain one, with players and actors. */
#ifndef GAIT_SIM_LUA_ACTOR_WORLD_H
#define GAIT_SIM_LUA_ACTOR_WORLD_H

#include "sim/handles/handles.h"

extern const gait_lua_type gait_lua_sim_world_type;

#endif
