/* The level's script. These are for the simulation's state, and raise. */
#ifndef GAIT_SIM_SCRIPTS_LEVEL_H
#define GAIT_SIM_SCRIPTS_LEVEL_H

#include "game/state.h"

/* Clears away the last level, builds this one, and starts the player at its spawn. */
void gait_level_enter(gait_game *game, lua_State *L, const char *path);

/* Builds it again round the player, who stays put if there is room. */
void gait_level_reload(gait_game *game, lua_State *L);

void gait_level_tick(gait_game *game, lua_State *L, double dt);

/* The script to give to gait_level_enter for a level's file. A model gets one made for it, which
 * reads it as the game's description says if `as_described`. */
bool gait_level_prepare(gait_game *game, const char *path, bool as_described, gait_error *error);

#endif
