/* A collider's physics: its velocity, the forces on a body, and numbers such as friction and mass.
 */
#ifndef GAIT_SIM_LUA_COLLIDER_BODY_H
#define GAIT_SIM_LUA_COLLIDER_BODY_H

#include "sim/handles/handles.h"

extern const gait_lua_members gait_lua_body_members;

/* Check, and then take, those numbers among the options at index 2. */
void gait_lua_check_physics(lua_State *L, bool is_body);
void gait_lua_take_physics(lua_State *L, gait_scene *scene, gait_collider_id id);

#endif
