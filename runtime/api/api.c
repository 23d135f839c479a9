#include "api/api.h"

void gait_api_open(lua_State *L)
{
    static const luaL_Reg NONE[] = {{NULL, NULL}};
    gait_lua_set_functions(L, "gait", NONE);
}
