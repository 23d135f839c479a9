#include "api/api.h"
#include "api/game.h"
#include "api/world.h"

void gait_api_open(lua_State *L)
{
    gait_api_open_world(L);
    gait_api_open_game(L);
}
