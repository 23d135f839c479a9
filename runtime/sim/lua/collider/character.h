/* A character's fields and methods. Styles call these on every tick, so they stay lean. */
#ifndef GAIT_SIM_LUA_COLLIDER_CHARACTER_H
#define GAIT_SIM_LUA_COLLIDER_CHARACTER_H

#include "sim/handles/handles.h"

extern const gait_lua_type gait_lua_character_type;

#endif
