#include "game/camera.h"

#include "base/math/hash.h"
#include "base/system/file.h"
#include "game/mods/bundled.h"
#include "game/reload/sources.h"
#include "game/state.h"
#include "script/files/locate.h"
#include "sim/scripts/errors.h"

static const char DEFAULT_CAMERA[] = "first_person";

/* A recording does not hold its camera, which this machine may lack. */
static bool find_recorded_camera(gait_game *game, const char *name, gait_path *path,
                                 gait_error *error)
{
    const char *recording = game->files.recording;
    gait_path file, beside;
    gait_path_format(&file, "%s%s", gait_path_name(name),
                     gait_ends_with(name, ".lua") ? "" : ".lua");
    bool found = gait_files_resolve(&game->files, recording, GAIT_ROLE_CAMERA, name, path, NULL);
    if (found && !(game->run.state->camera_is_users && gait_is_bundled(path->text, NULL)))
        return true;
    if (gait_source_locate_file(recording, file.text, &beside, NULL))
        return gait_path_format(path, "%s", beside.text);

    gait_error note;
    gait_error_set(
        &note, GAIT_OK,
        "the recording's camera `%s` is missing, so %s is used; put it beside the recording", name,
        found ? "Gait's own of that name" : DEFAULT_CAMERA);
    gait_outputs_say_once(&game->outputs, note.message);
    return found || gait_catalog_resolve(GAIT_ROLE_CAMERA, DEFAULT_CAMERA, path, error);
}

static const char *recorded_choice(const gait_game *game)
{
    return game->files.recording ? game->run.state->camera : "";
}

static bool find_styles_camera(gait_game *game, const gait_style *style, gait_path *path,
                               gait_error *error)
{
    if (*recorded_choice(game))
        return find_recorded_camera(game, recorded_choice(game), path, error);
    if (!style->camera) return gait_catalog_resolve(GAIT_ROLE_CAMERA, DEFAULT_CAMERA, path, error);
    gait_error why;
    bool is_recorded = gait_files_reach(&game->files, style->path) != style->path;
    if (!is_recorded &&
        gait_files_resolve(&game->files, style->path, GAIT_ROLE_CAMERA, style->camera, path, &why))
        return true;
    if (game->files.recording) return find_recorded_camera(game, style->camera, path, error);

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

static uint64_t hash_of(const char *text)
{
    return gait_hash_string(GAIT_HASH_START, text);
}

static uint64_t camera_style_of(const gait_game *game)
{
    return gait_run_player(&game->run)->style->stamp + hash_of(recorded_choice(game)) +
           (game->files.recording && game->run.state->camera_is_users);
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
        game->camera_is_users = !gait_is_bundled(found.text, NULL);
        gait_tuning_refresh(&game->tuning, GAIT_ROLE_CAMERA);
    }
    game->camera_chosen = chosen;
    game->camera_style = camera_style_of(game);
    return true;
}

static uint64_t sum_of_entries(const gait_script_map *map, const char *script)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < map->entries.count; i++) {
        const gait_script_entry *entry = &map->entries.items[i];
        if (strcmp(entry->script, script) == 0) sum += entry->hash * (hash_of(entry->name) | 1);
    }
    return sum;
}

bool gait_game_prepare_camera(void *user, gait_look *look)
{
    gait_game *game = user;
    /* Code that has failed is not run again until a reload or a swap: it may be an endless loop. */
    if (game->has_no_camera || gait_problem_has(&game->problems, GAIT_PROBLEM_CAMERA)) return false;
    gait_error error;
    if (camera_style_of(game) != game->camera_style &&
        !gait_game_update_camera(game, NULL, &error)) {
        gait_problem_show(&game->problems, GAIT_PROBLEM_CAMERA, error.message);
        return false;
    }
    if (!look) return true;
    const gait_camera *camera = gait_viewer_camera(game->viewer);
    uint64_t version = camera->overrides + sum_of_entries(&game->files.latest, camera->path) +
                       sum_of_entries(&game->tuning.camera, camera->path);
    look->camera = (uint32_t)hash_of(gait_path_name(camera->path));
    look->version = (uint32_t)(version ^ version >> 32);
    return true;
}

void gait_game_journal_camera(gait_game *game)
{
    const gait_run_state *state = game->run.state;
    if (!game->camera_chosen && game->camera_is_users == state->camera_is_users) return;
    char name[sizeof state->camera];
    const char *path = game->camera_chosen ? gait_viewer_camera(game->viewer)->path : "";
    gait_copy_cut(name, sizeof name, gait_path_name(path));
    if (gait_ends_with(name, ".lua")) name[strlen(name) - strlen(".lua")] = '\0';
    if (strcmp(name, state->camera) == 0 && game->camera_is_users == state->camera_is_users) return;
    gait_record record = {
        .kind = GAIT_RECORD_CAMERA, .name = name, .number = game->camera_is_users};
    gait_run_add_edit(&game->run, record, NULL);
}
