#include "script/sandbox/wrap.h"

#include "script/binding/names.h"

void gait_wrap_function(lua_State *L, const char *library, const char *name, lua_CFunction function)
{
    lua_getglobal(L, library);
    lua_getfield(L, -1, name);
    gait_name_function(L, library, ".", name);
    lua_pushcclosure(L, function, 1);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
}
