/* What a recording calls a file: a tag, and then its path within Gait's folder or its own mod. So
 * no folder of the user's is named, and no such name is taken for a file on this machine. */
#ifndef GAIT_GAME_RELOAD_RECORDED_PATHS_H
#define GAIT_GAME_RELOAD_RECORDED_PATHS_H

#include "sim/params/script_map.h"

/* The name for `path`, which `script` got by asking for `asked`. `names` remembers those given, so
 * that two files never get the same; the result lasts as long as it does. NULL if there is no
 * memory. */
const char *gait_recorded_path(gait_script_map *names, const char *script, const char *asked,
                               const char *path);

/* Without its tag. Any other path, as format 1 has, is returned as it is. */
const char *gait_recorded_path_within(const char *recorded);

bool gait_recorded_path_is_bundled(const char *recorded);

#endif
