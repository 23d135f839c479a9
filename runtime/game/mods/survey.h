/* What can be told of a Lua file without running it. */
#ifndef GAIT_GAME_MODS_SURVEY_H
#define GAIT_GAME_MODS_SURVEY_H

#include "game/mods/catalog.h"

typedef struct {
    bool has_kind; /* it defines the functions of a style, a camera or a level */
    gait_role kind;
    char about[160];
} gait_script_survey;

/* False if the file cannot be read or, with `check_syntax`, is not Lua; `survey` is still filled.
 */
bool gait_survey_file(const char *path, bool check_syntax, gait_script_survey *survey,
                      gait_error *error);

#endif
