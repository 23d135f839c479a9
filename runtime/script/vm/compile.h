/* From a file as it was saved to a Lua function. */
#ifndef GAIT_SCRIPT_VM_COMPILE_H
#define GAIT_SCRIPT_VM_COMPILE_H

#include "script/vm/state.h"

/* Pushes the source as a function, metered unless the state is trusted. Raises if it is not Lua. */
void gait_script_compile(lua_State *L, const gait_source *source);

#endif
