/* The parameters of a game's style and camera, and their latest tuned values. A tuned value lasts
 * until the script's own value for it is edited, through swaps to other scripts too. */
#ifndef GAIT_GAME_TUNING_TUNING_H
#define GAIT_GAME_TUNING_TUNING_H

#include "game/desc.h"
#include "game/history/history.h"
#include "sim/params/param.h"

/* A copy of a script's parameters, since its own may go back in time or be taken back. */
typedef struct {
    GAIT_ARRAY(gait_param) list;
    GAIT_ARRAY(char *) strings;
    const char *script; /* among the strings; NULL if the list must be made again */
} gait_param_list;

typedef struct {
    gait_history *history;  /* which has the styles' values, and the viewer */
    gait_script_map camera; /* the cameras' values */
    gait_param_list lists[GAIT_ROLE_LEVEL];
    uint64_t rewrites; /* the history's count, when the style's list was made */
    uint64_t copies;   /* how often the tuning has moved to a copy of the style */
} gait_tuning;

void gait_tuning_free(gait_tuning *tuning);

/* Call it when the role's script has been loaded again. */
void gait_tuning_refresh(gait_tuning *tuning, gait_role role);

/* ---- Reading. `role` is the style or the camera. ---- */

/* In the script's order, with the latest values, also while the timeline shows the past. */
const gait_param *gait_tuning_params(gait_tuning *tuning, gait_role role, size_t *count);

/* NULL, with a suggestion in `error`, if the role's script has no such parameter. */
const gait_param *gait_tuning_find(gait_tuning *tuning, gait_role role, const char *name,
                                   gait_error *error);

/* The same for either script. "camera.fov" is the camera's even if the style has a `fov`. */
const gait_param *gait_tuning_find_either(gait_tuning *tuning, const char *name, gait_role *role,
                                          gait_error *error);

/* The x at which scripts last read the curve of that name in the tick on show, or else NaN. */
double gait_tuning_reading(const gait_tuning *tuning, gait_role role, const char *name);

/* True if it has a tuned value, even one that does not count while older code is on show. */
bool gait_tuning_holds(gait_tuning *tuning, gait_role role, const char *name);

/* The state that a role's script is in, and references there to its table and its params. */
typedef struct {
    lua_State *L;
    const char *path; /* empty if there is no script */
    int table, params;
} gait_tunable;

gait_tunable gait_tuning_script(const gait_tuning *tuning, gait_role role);

/* ---- Changing. These fail with GAIT_ERROR_ARGUMENT for an unknown name or a wrong value. ---- */

bool gait_tune(gait_tuning *tuning, gait_role role, const char *name, gait_param_value value,
               gait_error *error);
bool gait_tune_text(gait_tuning *tuning, gait_param_setting setting, gait_error *error);

/* The same in two steps: set any number of values, and then give them to the role's script. */
bool gait_tuning_set(gait_tuning *tuning, gait_role role, const gait_param *param,
                     gait_param_value value, gait_error *error);
bool gait_tuning_set_text(gait_tuning *tuning, gait_param_setting setting, gait_error *error);
bool gait_tuning_apply(gait_tuning *tuning, gait_role role, gait_error *error);

/* Forgets those whose value in the file has been edited, so that an undo there finds none. */
void gait_tuning_drop_overruled(gait_tuning *tuning);

/* Gives the style in play, which is a saved copy, what is still tuned of the style at `original`.
 */
bool gait_tuning_move_to_copy(gait_tuning *tuning, const char *original, gait_error *error);

#endif
