#include "game/lua/handle.h"

const gait_lua_type gait_lua_game_handle_type = {.name = "game"};

gait_game *gait_lua_check_game(lua_State *L)
{
    const gait_lua_game *self = gait_lua_check(L, 1, "self", &gait_lua_game_handle_type);
    if (!self->game) gait_lua_error(L, "this game has been closed");
    return self->game;
}
