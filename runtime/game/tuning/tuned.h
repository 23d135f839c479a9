/* Today's tuned values, for the rest of game/. Setting one does not yet apply it. */
#ifndef GAIT_GAME_TUNING_TUNED_H
#define GAIT_GAME_TUNING_TUNED_H

#include "game/state.h"

/* NULL, with a suggestion in `error`, if the role's script has no such parameter. */
const gait_param *gait_tuned_find(gait_game *game, gait_role role, const char *name,
                                  gait_error *error);

/* The same for either script. "camera.fov" is the camera's even if the style has a `fov`. */
const gait_param *gait_tuned_find_either(gait_game *game, const char *name, gait_role *role,
                                         gait_error *error);

bool gait_tuned_set(gait_game *game, gait_role role, const gait_param *param,
                    gait_param_value value, gait_error *error);
bool gait_tuned_set_text(gait_game *game, gait_param_setting setting, gait_error *error);

/* Gives the role's script what has been set. */
bool gait_tuned_apply(gait_game *game, gait_role role, gait_error *error);

/* Call it when the role's script has been loaded again. */
void gait_tuned_refresh(gait_game *game, gait_role role);

/* Forgets those whose value in the file has been edited, so that an undo there finds none. */
void gait_tuned_drop_overruled(gait_game *game);

/* The state that the role's script is in, and references there to its table and its params. */
typedef struct {
    lua_State *L;
    const char *path;
    int table, params;
} gait_tunable;

gait_tunable gait_tunable_of(const gait_game *game, gait_role role);

void gait_tuned_free(gait_game *game);

#endif
