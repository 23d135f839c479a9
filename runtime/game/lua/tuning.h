/* A game's parameters and presets, for a trusted script. */
#ifndef GAIT_GAME_LUA_TUNING_H
#define GAIT_GAME_LUA_TUNING_H

#include "game/desc.h"
#include "script/script.h"

extern const gait_lua_members gait_lua_tuning_members;

/* Raises unless each { name = value } in the table at `index` is of its parameter's type. */
void gait_lua_check_param_types(lua_State *L, int index, gait_game *game);

#endif
