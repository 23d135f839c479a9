/* Telling the scripts and levels that come with Gait from the user's. */
#ifndef GAIT_GAME_MODS_BUNDLED_H
#define GAIT_GAME_MODS_BUNDLED_H

#include "base/text/path.h"

/* True if `path` leads into Gait's own scripts/ or levels/. `name`, which may be NULL, gets the
 * path below that folder: "styles/classic.lua". */
bool gait_is_bundled(const char *path, gait_path *name);

#endif
