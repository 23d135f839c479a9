/* Where a collider is: placing it, and steering a platform. */
#ifndef GAIT_SIM_LUA_COLLIDER_TRANSFORM_H
#define GAIT_SIM_LUA_COLLIDER_TRANSFORM_H

#include "sim/handles/handles.h"

extern const gait_lua_members gait_lua_transform_members;

#endif
