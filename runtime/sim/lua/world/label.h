/* Writing in the world. */
#ifndef GAIT_SIM_LUA_WORLD_LABEL_H
#define GAIT_SIM_LUA_WORLD_LABEL_H

#include "sim/handles/handles.h"

extern const gait_lua_type gait_lua_label_type;

/* world:label */
extern const gait_lua_members gait_lua_label_members;

#endif
