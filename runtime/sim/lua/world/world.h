/* A world, with the members of the files beside this one. */
#ifndef GAIT_SIM_LUA_WORLD_WORLD_H
#define GAIT_SIM_LUA_WORLD_WORLD_H

#include "sim/handles/handles.h"

extern const gait_lua_type gait_lua_world_type;

#endif
