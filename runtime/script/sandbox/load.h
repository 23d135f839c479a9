/* Loading a sandboxed script, and the modules that it requires. */
#ifndef GAIT_SCRIPT_SANDBOX_LOAD_H
#define GAIT_SCRIPT_SANDBOX_LOAD_H

#include "script/vm/state.h"

/* In a sandboxed state, runs the script at `path` in a fresh strict environment with its own
 * `require`, and pushes the one value that it returns. On failure, pushes nothing. */
bool gait_script_load(lua_State *L, const char *path, gait_error *error);

/* The same, and then pushes that `require`. */
bool gait_script_load_with_require(lua_State *L, const char *path, gait_error *error);

/* The `path` given to gait_script_load for the script whose code (or module) is running, or NULL in
 * a trusted state. For gait_source_locate_file. It lives as long as that code. */
const char *gait_script_running(lua_State *L);

#endif
