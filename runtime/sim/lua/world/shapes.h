/* world:box{...} and the other calls that make a collider. */
#ifndef GAIT_SIM_LUA_WORLD_SHAPES_H
#define GAIT_SIM_LUA_WORLD_SHAPES_H

#include "sim/handles/handles.h"

extern const gait_lua_members gait_lua_shape_members;

#endif
