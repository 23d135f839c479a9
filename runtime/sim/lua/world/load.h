/* world:load, which puts a model file into a world. */
#ifndef GAIT_SIM_LUA_WORLD_LOAD_H
#define GAIT_SIM_LUA_WORLD_LOAD_H

#include "sim/handles/handles.h"

extern const gait_lua_members gait_lua_load_members;

#endif
