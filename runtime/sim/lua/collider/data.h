/* A collider's `data`, and its callbacks. */
#ifndef GAIT_SIM_LUA_COLLIDER_DATA_H
#define GAIT_SIM_LUA_COLLIDER_DATA_H

#include "sim/handles/handles.h"

extern const gait_lua_members gait_lua_data_members;

/* For a field that is named as a callback is. */
int gait_lua_get_callback(lua_State *L);
int gait_lua_set_callback(lua_State *L);

/* Check, and then take, `data` and the callbacks from the options at index 2. */
void gait_lua_check_extras(lua_State *L, const gait_lua_world *world);
void gait_lua_take_extras(lua_State *L, const gait_lua_world *world, gait_collider_id id);

#endif
