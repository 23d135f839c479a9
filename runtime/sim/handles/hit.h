/* What a cast or a move has met, as a Lua table. */
#ifndef GAIT_SIM_HANDLES_HIT_H
#define GAIT_SIM_HANDLES_HIT_H

#include "sim/handles/handles.h"

void gait_lua_push_hit(lua_State *L, const gait_scene *scene, const gait_hit *hit);
void gait_lua_push_contact(lua_State *L, const gait_scene *scene, const gait_contact *contact);

#endif
