/* Writing tuned values back into the scripts that they came from. */
#ifndef GAIT_GAME_TUNING_SAVE_H
#define GAIT_GAME_TUNING_SAVE_H

#include "game/tuning/tuning.h"

/* Writes the values that differ into the script, changing only their literals. Adds a line to
 * `report` for each that it left alone, and why. Returns how many it wrote, or -1 with the file as
 * it was. The caller then reloads. */
int gait_tuning_save(gait_tuning *tuning, gait_role role, gait_text *report, gait_error *error);

#endif
