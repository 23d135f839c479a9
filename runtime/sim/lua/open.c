#include "sim/lua/open.h"
#include "game/lua/game.h"
#include "sim/handles/handles.h"

void gait_api_open(lua_State *L)
{
    gait_api_open_world(L);
    gait_api_open_game(L);
}
