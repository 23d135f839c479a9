/* Where tuning and presets are saved. Gait's own scripts are not the user's to change, so work on
 * those goes to the user's data folder. */
#ifndef GAIT_GAME_TUNING_DESTINATION_H
#define GAIT_GAME_TUNING_DESTINATION_H

#include "base/text/path.h"
#include "base/text/text.h"

/* True if tuning `style` may change the file at `path`: one of the user's, or one of Gait's own if
 * the style is too and they are a checkout, where working on them is the point. */
bool gait_may_save_into(const char *style, const char *path);

/* The two files that may hold a script's presets. The first is the one to save into, and the second
 * is empty unless the script is bundled. */
bool gait_preset_paths(const char *style, const char *script, gait_path paths[2],
                       gait_error *error);

/* Makes a new mod in the user's data folder from a bundled style: `text`, under a new name and
 * title, with its presets. Gives the copy's path. */
bool gait_copy_bundled_style(const char *style, const gait_text *text, gait_path *copy,
                             gait_error *error);

#endif
