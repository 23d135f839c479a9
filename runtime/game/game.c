#include "game/game.h"

#include "base/system/file.h"
#include "game/camera.h"
#include "game/history/edit.h"
#include "game/history/timeline.h"
#include "game/reload/sources.h"
#include "game/state.h"
#include "game/swap.h"
#include <string.h>

/* While it is recorded, a state up to this size is hashed on every tick. */
enum { QUICK_TO_HASH = 8 << 20 };

static bool keep_string(gait_game *game, const char **string)
{
    if (!*string) return true;
    char *copy = gait_string_copy(NULL, *string);
    *string = copy;
    if (copy && gait_array_push(NULL, &game->desc_strings, copy)) return true;
    gait_string_free(NULL, copy);
    return false;
}

/* A game that waits for a fix needs its description long after it was made. */
static bool keep_desc(gait_game *game, const gait_game_desc *given)
{
    gait_game_desc *desc = &game->desc;
    *desc = *given;
    const char **strings[] = {&desc->style,         &desc->camera,      &desc->level,
                              &desc->default_level, &desc->model,       &desc->level_source,
                              &desc->level_up,      &desc->level_layer, &desc->source_folder,
                              &desc->level_mod,     &desc->model_mod};
    for (size_t i = 0; i < GAIT_COUNT(strings); i++) {
        if (!keep_string(game, strings[i])) return false;
    }
    for (size_t i = 0; i < given->param_count; i++) {
        gait_param_setting setting = given->params[i];
        if (!keep_string(game, &setting.name) || !keep_string(game, &setting.value) ||
            !gait_array_push(NULL, &game->desc_params, setting)) {
            return false;
        }
    }
    desc->params = game->desc_params.items;
    return true;
}

static bool create_parts(gait_game *game, const gait_game_desc *desc, gait_error *error)
{
    gait_run *run = &game->run;
    game->files.progress = desc->progress;
    game->files.progress_user = desc->progress_user;
    game->problems.loader = &run->loader;
    game->tuning.history = &game->history;
    game->recorder.history = &game->history;
    const gait_sim *beside = desc->beside ? desc->beside->run.sim : NULL;
    if (beside) gait_model_cache_learn(&game->files.models, &desc->beside->files.models);
    if (!gait_run_start(run, &game->files, &game->outputs, beside, error)) return false;

    gait_viewer_desc viewer = {.sim = run->sim,
                               .player = run->player,
                               .sources = gait_loader_for_frames(&run->loader),
                               .locate = gait_loader_locate,
                               .output = gait_outputs_for_frames(&game->outputs),
                               .watchdog_clock = gait_processor_clock};
    game->viewer = gait_viewer_create(&viewer, error);
    game->history = (gait_history){.run = run, .viewer = game->viewer, .problems = &game->problems};
    game->history.looks = (gait_look_track){.viewer = game->viewer,
                                            .problems = &game->problems,
                                            .prepare_camera = gait_game_prepare_camera,
                                            .user = game};
    return game->viewer && gait_history_start(&game->history, error);
}

gait_game *gait_game_create_empty(const gait_game_desc *desc, gait_error *error)
{
    gait_game *game = gait_allocate(NULL, sizeof *game);
    if (!game || !keep_desc(game, desc)) {
        gait_fail_memory(error);
    } else if (create_parts(game, desc, error)) {
        return game;
    }
    gait_game_destroy(game);
    return NULL;
}

gait_game *gait_game_create(const gait_game_desc *desc, gait_error *error)
{
    gait_game *game = gait_game_create_empty(desc, error);
    gait_error why;
    if (!game || gait_game_begin(game, &why)) return game;
    if (desc->wait_for_fix && why.status == GAIT_ERROR_SCRIPT) return game;
    if (error) *error = why;
    gait_game_destroy(game);
    return NULL;
}

void gait_game_destroy(gait_game *game)
{
    if (!game) return;
    if (game->recorder.path) gait_timeline_run_waiting(&game->history);
    gait_recorder_stop(&game->recorder, NULL, NULL);
    gait_lane_list_free(&game->lanes);
    gait_inspector_free(&game->inspector);
    gait_tuning_free(&game->tuning);
    gait_history_free(&game->history);
    gait_viewer_destroy(game->viewer);
    gait_run_free(&game->run);
    gait_outputs_free(&game->outputs);
    gait_files_free(&game->files);
    for (size_t i = 0; i < game->desc_strings.count; i++)
        gait_string_free(NULL, game->desc_strings.items[i]);
    gait_array_free(NULL, &game->desc_strings);
    gait_array_free(NULL, &game->desc_params);
    gait_free(NULL, game, sizeof *game);
}

bool gait_game_tick(gait_game *game)
{
    if (gait_game_is_stopped(game) || game->files.recording) return false;
    gait_edit_resume(&game->history);
    int action_count = gait_sim_actions(game->run.sim)->count;
    gait_actions named = ~(gait_actions)0 >> (GAIT_MAX_ACTIONS - action_count);
    gait_input input = {.move_x = game->input.move_x,
                        .move_y = game->input.move_y,
                        .yaw = gait_usable_angle(gait_viewer_aim(game->viewer)),
                        .pitch = gait_usable_angle(gait_game_view(game)->pitch),
                        .down = gait_input_take(&game->input) & named};
    bool with_hash = game->recorder.file && gait_sim_size(game->run.sim) < QUICK_TO_HASH;
    gait_look look = gait_look_take(&game->history.looks);
    look.input.down &= named;
    gait_game_journal_camera(game);
    if (!gait_history_add_tick(&game->history, input, &look, with_hash)) return false;
    gait_viewer_follow_player(game->viewer);
    gait_look_note_view(&game->history.looks);
    gait_recorder_after_tick(&game->recorder, gait_game_ticks(game), gait_game_rate(game));
    return true;
}

gait_sim *gait_game_sim(const gait_game *game)
{
    return game->run.sim;
}

gait_scene *gait_game_scene(const gait_game *game)
{
    return gait_sim_scene(game->run.sim);
}

gait_viewer *gait_game_viewer(const gait_game *game)
{
    return game->viewer;
}

gait_view *gait_game_view(const gait_game *game)
{
    return gait_viewer_view(game->viewer);
}

gait_input_queue *gait_game_input(gait_game *game)
{
    return &game->input;
}

gait_history *gait_game_history(gait_game *game)
{
    return &game->history;
}

gait_tuning *gait_game_tuning(gait_game *game)
{
    return &game->tuning;
}

gait_outputs *gait_game_outputs(gait_game *game)
{
    return &game->outputs;
}

gait_recorder *gait_game_recorder(gait_game *game)
{
    return &game->recorder;
}

const gait_actor *gait_game_player(const gait_game *game)
{
    return gait_run_player(&game->run);
}

uint64_t gait_game_ticks(const gait_game *game)
{
    return gait_run_ticks(&game->run);
}

double gait_game_time(const gait_game *game)
{
    return gait_sim_seconds(gait_sim_now(game->run.sim));
}

double gait_game_rate(const gait_game *game)
{
    return gait_sim_now(game->run.sim)->rate;
}

const gait_sample *gait_game_sample(const gait_game *game, uint64_t tick)
{
    return gait_trail_sample(&game->history.trail, tick);
}

const gait_lane_list *gait_game_lanes(gait_game *game)
{
    gait_lane_list_read(&game->lanes, &game->history);
    return &game->lanes;
}

const gait_inspector *gait_game_inspect(gait_game *game, bool exact)
{
    gait_inspector_update(&game->inspector, &game->history, exact);
    return &game->inspector;
}

const gait_problem *gait_game_problem(const gait_game *game)
{
    return gait_problem_first(&game->problems);
}

bool gait_game_is_stopped(const gait_game *game)
{
    return gait_problem_has(&game->problems, GAIT_PROBLEM_TICK) || !gait_run_has_begun(&game->run);
}

bool gait_game_reads(const gait_game *game, const char *path)
{
    const gait_watcher *watcher = &game->files.watcher;
    for (size_t i = 0; i < watcher->files.count; i++) {
        if (gait_is_same_file(watcher->files.items[i].path, path)) return true;
    }
    return false;
}

gait_role_info gait_game_script(const gait_game *game, gait_role role)
{
    const gait_style *style = gait_game_player(game)->style;
    const gait_level *level = gait_sim_level(game->run.sim);
    const gait_camera *camera = gait_viewer_camera(game->viewer);
    gait_role_info info = {0};
    if (role == GAIT_ROLE_STYLE && style)
        info = (gait_role_info){0, style->title, style->about, style->path};
    if (role == GAIT_ROLE_CAMERA)
        info = (gait_role_info){0, camera->title, camera->about, camera->path};
    if (role == GAIT_ROLE_LEVEL)
        info = (gait_role_info){0, level->title, level->about, level->path};

    if (!info.path) info.path = "";
    char *name = (char *)game->names[role];
    gait_copy_cut(name, sizeof game->names[role], gait_path_name(info.path));
    char *ending = strrchr(name, '.');
    if (ending) *ending = '\0';
    return (gait_role_info){name, info.title ? info.title : name, info.about ? info.about : "",
                            info.path};
}
