#include "api/api.h"
#include "api/world.h"

void gait_api_open(lua_State *L)
{
    gait_lua_set_functions(L, "gait", (const luaL_Reg[]){{NULL, NULL}});
    gait_api_open_world(L);
}
