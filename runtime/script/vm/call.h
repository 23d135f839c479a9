/* Calls into a Lua state. No error or runaway in a script gets past these functions: each ends in a
 * "file:line: cause" that points at the user's line. */
#ifndef GAIT_SCRIPT_VM_CALL_H
#define GAIT_SCRIPT_VM_CALL_H

#include "script/vm/state.h"

/* lua_pcall, with a message fit to show. On failure the function and arguments are gone and nothing
 * is pushed. May be nested. */
bool gait_script_call(lua_State *L, int arguments, int results, gait_error *error);

/* Runs C code that may raise, on an empty stack frame; what it leaves there is dropped. The memory
 * cap applies only inside calls, so pushing a few arguments needs no protection. */
bool gait_script_protect(lua_State *L, void (*run)(lua_State *L, void *user), void *user,
                         gait_error *error);

typedef enum { GAIT_RESUME_YIELDED, GAIT_RESUME_FINISHED, GAIT_RESUME_FAILED } gait_resume_status;

/* lua_resume, likewise. Unless it failed, `results` values are on top of `thread`. */
gait_resume_status gait_script_resume(lua_State *L, lua_State *thread, int arguments, int *results,
                                      gait_error *error);

/* For the runtime's own work on a state: a protected call that no cap applies to. */
bool gait_script_call_freely(lua_State *L, int arguments, int results, gait_error *error);

#endif
