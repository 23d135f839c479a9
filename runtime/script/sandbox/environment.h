/* A script's globals: its own copy of the library, in which an unknown name is an error. */
#ifndef GAIT_SCRIPT_SANDBOX_ENVIRONMENT_H
#define GAIT_SCRIPT_SANDBOX_ENVIRONMENT_H

#include <lua.h>

/* Pushes a fresh, strict copy of the globals. */
void gait_push_environment(lua_State *L);

/* Counts the files that are being run for the first time. Only then may globals be made. */
void gait_count_loading(lua_State *L, int change);

#endif
