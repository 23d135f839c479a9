/* Gait's own scripts are not the user's to save into. This says where their work goes instead. */
#ifndef GAIT_GAME_TUNING_BUNDLED_H
#define GAIT_GAME_TUNING_BUNDLED_H

#include "base/text/path.h"
#include "base/text/text.h"

/* If the file is one of Gait's own scripts, gives its path below them: "styles/classic.lua".
 * `name` may be NULL. */
bool gait_is_bundled(const char *path, gait_path *name);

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
