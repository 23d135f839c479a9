#include "game/save.h"

#include "game/camera.h"
#include "game/reload.h"
#include "game/state.h"
#include "game/swap.h"

static bool play_copy(gait_game *game, const char *copy, gait_error *error)
{
    gait_path original;
    gait_path_format(&original, "%s", gait_tuning_script(&game->tuning, GAIT_ROLE_STYLE).path);
    gait_error why;
    return (gait_game_swap(game, GAIT_ROLE_STYLE, copy, &why) &&
            gait_tuning_move_to_copy(&game->tuning, original.text, &why)) ||
           gait_fail(error, why.status, "%s was saved, but cannot be played now: %s", copy,
                     why.message);
}

bool gait_game_save_tuning(gait_game *game, gait_role role, gait_saved_tuning *saved,
                           gait_error *error)
{
    if (!gait_tuning_save(&game->tuning, role, gait_game_has_guest_camera(game), saved, error))
        return false;
    if (saved->count > 0) gait_game_reload(game, NULL);
    return !saved->is_copy || play_copy(game, saved->path.text, error);
}
