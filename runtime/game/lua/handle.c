#include "game/lua/handle.h"

const gait_lua_type gait_lua_game_handle_type = {.name = "game"};

gait_game *gait_lua_check_game(lua_State *L)
{
    const gait_lua_game *self = gait_lua_check(L, 1, "self", &gait_lua_game_handle_type);
    if (!self->game) gait_lua_error(L, "this game has been closed");
    return self->game;
}

uint64_t gait_lua_check_tick(lua_State *L, int index, const char *name, gait_game *game)
{
    gait_timeline timeline = gait_timeline_of(gait_game_history(game));
    return (uint64_t)gait_lua_check_integer(L, index, name, (lua_Integer)timeline.first,
                                            (lua_Integer)timeline.last);
}

int gait_lua_push_outcome(lua_State *L, bool ok, const char *message)
{
    lua_pushboolean(L, ok);
    if (ok || !message) return 1;
    lua_pushstring(L, message);
    return 2;
}
