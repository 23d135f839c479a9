/* Writing tuned values back into the scripts that they came from. */
#ifndef GAIT_GAME_TUNING_SAVE_H
#define GAIT_GAME_TUNING_SAVE_H

#include "game/tuning/tuning.h"

/* Starts as all zero. The caller frees `left_alone`. */
typedef struct {
    int count;            /* of the values written */
    gait_text left_alone; /* a line for each of the others, and why */
    gait_path path;       /* a file that was written */
    bool is_copy;         /* that file is the user's new copy of a bundled style */
} gait_saved_tuning;

/* Writes the values that differ, changing only their literals. A camera's go into the style's
 * camera_params, unless the user's own camera declares them; `is_guest` says that the camera is
 * not the one that the style asks for. The caller then reloads, or swaps the copy in. */
bool gait_tuning_save(gait_tuning *tuning, gait_role role, bool is_guest, gait_saved_tuning *saved,
                      gait_error *error);

#endif
