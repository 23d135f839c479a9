/* A game as Lua values: for its own scripts, and for a trusted script that made it. */
#ifndef GAIT_GAME_LUA_GAME_H
#define GAIT_GAME_LUA_GAME_H

#include "game/game.h"
#include "script/script.h"

/* For gait_game_desc. */
const gait_game_api *gait_api_for_games(void);

/* player:method(argument), between two ticks. It is not journalled, so a rewind forgets it. */
bool gait_api_call_player(gait_game *game, const char *method, gait_vec3 argument,
                          gait_error *error);

void gait_api_open_game(lua_State *L);

/* A trusted script's own tasks wait in the time that it makes pass. Raises. */
void gait_api_pass_time(lua_State *L, double dt);

#endif
