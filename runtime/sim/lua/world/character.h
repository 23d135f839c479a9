/* world:character, which makes one. */
#ifndef GAIT_SIM_LUA_WORLD_CHARACTER_H
#define GAIT_SIM_LUA_WORLD_CHARACTER_H

#include "sim/handles/handles.h"

extern const gait_lua_members gait_lua_new_character_members;

#endif
