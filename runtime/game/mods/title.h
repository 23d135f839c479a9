/* Giving a copy of a style its own title, so that the HUD tells it from the original. */
#ifndef GAIT_GAME_MODS_TITLE_H
#define GAIT_GAME_MODS_TITLE_H

#include "base/text/text.h"

/* Adds `script` to `out`, with `title` as the string of its `name` field, if it has one. */
void gait_script_retitle(gait_text *out, const gait_text *script, const char *title);

#endif
