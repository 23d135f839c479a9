/* What scripts call. */
#ifndef GAIT_SIM_LUA_OPEN_H
#define GAIT_SIM_LUA_OPEN_H

#include "sim/handles/handles.h"

/* Sets the globals that every kind of state has. It suits gait_script_desc's `open`. */
void gait_lua_open_sim(lua_State *L);

/* The types of a simulation's world, and of a standalone one. */
extern const gait_handle_types gait_sim_handle_types, gait_standalone_handle_types;

#endif
