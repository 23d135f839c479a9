#include "game/camera.h"

#include "base/system/file.h"
#include "game/reload/sources.h"
#include "game/state.h"
#include "sim/scripts/errors.h"

static const char DEFAULT_CAMERA[] = "first_person";

static bool find_styles_camera(gait_game *game, const gait_style *style, gait_path *path,
                               gait_error *error)
{
    gait_error why;
    if (style->camera && gait_files_resolve(&game->files, style->path, GAIT_ENTRY_CAMERA,
                                            style->camera, path, &why)) {
        return true;
    }
    /* A recording does not hold its camera, which this machine may lack. */
    if (!style->camera || game->files.recording)
        return gait_catalog_resolve(GAIT_ENTRY_CAMERA, DEFAULT_CAMERA, path, error);

    gait_source_provider sources = gait_loader_for_frames(&game->run.loader);
    gait_error_set(&why, GAIT_ERROR_SCRIPT, "`camera`: %s", why.message);
    gait_place_in_source(&sources, style->path, why.message, error);
    return false;
}

bool gait_game_has_guest_camera(gait_game *game)
{
    gait_path own;
    return game->camera_chosen &&
           !(find_styles_camera(game, gait_run_player(&game->run)->style, &own, NULL) &&
             gait_is_same_file(own.text, gait_viewer_camera(game->viewer)->path));
}

bool gait_game_update_camera(gait_game *game, const char *path, gait_error *error)
{
    const gait_style *style = gait_run_player(&game->run)->style;
    bool chosen = path || game->camera_chosen;
    gait_path found;
    if (chosen) {
        gait_path_format(&found, "%s", path ? path : gait_viewer_camera(game->viewer)->path);
    } else if (!find_styles_camera(game, style, &found, error)) {
        return false;
    }

    if (!gait_viewer_has_camera(game->viewer, found.text) ||
        !gait_script_map_find(&game->files.latest, found.text, "")) {
        gait_camera_desc camera = {.path = found.text,
                                   .is_styles_own =
                                       style->camera && !chosen && !game->files.recording,
                                   .tuning = &game->tuning.camera};
        if (!gait_viewer_load_camera(game->viewer, &camera, error)) return false;
        gait_tuning_refresh(&game->tuning, GAIT_ROLE_CAMERA);
    }
    game->camera_chosen = chosen;
    game->camera_style = style->stamp;
    return true;
}
