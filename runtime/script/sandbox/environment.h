/* A script's globals: its own copy of the library. Once its files have loaded, an unknown name is
 * an error. */
#ifndef GAIT_SCRIPT_SANDBOX_ENVIRONMENT_H
#define GAIT_SCRIPT_SANDBOX_ENVIRONMENT_H

#include <lua.h>

/* Pushes a fresh, strict copy of the globals. */
void gait_push_environment(lua_State *L);

/* Counts the files that are being run for the first time. Only then may globals be made, or read to
 * find out whether they exist. */
void gait_count_loading(lua_State *L, int change);

/* What gait_push_script_of gives is a list of these: its path as a userdata, which keeps that out
 * of hashes, and its own `string`. */
enum { GAIT_SCRIPT_PATH = 1, GAIT_SCRIPT_STRINGS };

/* The __index of strings: looks in the `string` of the script that asks. For other callers it looks
 * in its upvalue. */
int gait_index_string(lua_State *L);

#endif
