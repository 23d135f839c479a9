/* Saving a running game's tuning into its scripts. */
#ifndef GAIT_GAME_SAVE_H
#define GAIT_GAME_SAVE_H

#include "game/tuning/save.h"

/* gait_tuning_save, and then plays on in what it wrote. */
bool gait_game_save_tuning(gait_game *game, gait_role role, gait_saved_tuning *saved,
                           gait_error *error);

#endif
