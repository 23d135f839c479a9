/* player.animator: named values that a style sets and an animator reads. */
#ifndef GAIT_SIM_LUA_ACTOR_ANIMATOR_H
#define GAIT_SIM_LUA_ACTOR_ANIMATOR_H

#include "script/script.h"

/* Its object is a copy of its player's handle. */
extern const gait_lua_type gait_lua_animator_type;

/* Pushes the animator of the player whose handle is at `index`. */
void gait_lua_push_animator(lua_State *L, int index);

#endif
