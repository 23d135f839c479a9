#include "game/lua/open.h"

#include "game/lua/game.h"
#include "game/lua/world.h"
#include "sim/lua/open.h"

void gait_lua_open_trusted(lua_State *L)
{
    gait_lua_open_sim(L);
    gait_lua_open_standalone_world(L);
    gait_lua_open_game(L);
}
