/* gait.spawn, gait.wait and gait.time. */
#ifndef GAIT_SIM_LUA_TASK_H
#define GAIT_SIM_LUA_TASK_H

#include "script/script.h"

void gait_lua_open_tasks(lua_State *L);

/* A trusted script's own tasks wait in the time that it makes pass. Raises. */
void gait_lua_pass_time(lua_State *L, double dt);

#endif
