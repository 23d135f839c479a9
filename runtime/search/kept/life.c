#include "search/kept/life.h"

gait_life gait_life_of(const gait_game *game)
{
    const gait_actor *player = gait_game_player(game);
    lua_State *L = gait_sim_lua(gait_game_sim(game));
    lua_rawgeti(L, LUA_REGISTRYINDEX, player->state);
    gait_life life = {lua_topointer(L, -1), player->times_faced,
                      player->style ? player->style->stamp : 0};
    lua_pop(L, 1);
    return life;
}

bool gait_life_has_ended(gait_life before, gait_life now)
{
    return before.state != now.state &&
           (before.times_faced != now.times_faced || before.style != now.style);
}
