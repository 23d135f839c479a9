/* Putting a check of ours in front of one of Lua's library functions. */
#ifndef GAIT_SCRIPT_SANDBOX_WRAP_H
#define GAIT_SCRIPT_SANDBOX_WRAP_H

#include <lua.h>

/* Puts `function` in place of Lua's own `library.name`, which becomes its first upvalue. */
void gait_wrap_function(lua_State *L, const char *library, const char *name,
                        lua_CFunction function);

/* From such a function: runs Lua's own on the stack as it is. */
static inline int gait_call_wrapped(lua_State *L)
{
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

#endif
