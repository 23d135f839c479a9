/* What every collider has: a name, a layer, an appearance and a life. */
#ifndef GAIT_SIM_LUA_COLLIDER_COLLIDER_H
#define GAIT_SIM_LUA_COLLIDER_COLLIDER_H

#include "sim/handles/handles.h"

extern const gait_lua_type gait_lua_collider_type;

#endif
