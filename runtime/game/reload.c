#include "game/reload.h"

#include "game/camera.h"
#include "game/history/edit.h"
#include "game/history/timeline.h"
#include "game/reload/sources.h"
#include "game/state.h"
#include "game/swap.h"
#include "sim/scripts/watches.h"
#include <string.h>

static const double POLL_SECONDS = 0.02;

/* An editor may empty, remove or half write a file on its way to saving it. */
static const double SAVE_SECONDS = 0.25;

/* A file that was never found has no path to watch. */
static const double RETRY_SECONDS = 1.0;

/* Leaves the latest sources as they were in `before`, if any has changed. */
static bool drop_changed(gait_game *game, gait_script_map *before, bool *any, gait_error *error)
{
    for (size_t i = 0; i < game->files.latest.entries.count; i++) {
        if (!gait_files_changed(&game->files, &game->files.latest.entries.items[i])) continue;
        if (!gait_script_map_merge(before, &game->files.latest, error)) return false;
        gait_path_format(&game->files.watcher.changed, "%s", before->entries.items[i].path);
        *any = true;
        for (; i < before->entries.count; i++) {
            const gait_script_entry *entry = &before->entries.items[i];
            if (gait_script_map_find(&game->files.latest, entry->script, entry->name) &&
                gait_files_changed(&game->files, entry)) {
                gait_files_drop(&game->files, entry->script);
            }
        }
        break;
    }
    return true;
}

/* A task keeps its old code, so the one that failed would only fail again. */
static bool stop_failed_task(gait_game *game, gait_error *error)
{
    gait_record record = {.kind = GAIT_RECORD_STOP_TASK, .number = game->run.failure.task};
    return !gait_problem_has(&game->problems, GAIT_PROBLEM_TICK) || game->run.failure.task == 0 ||
           gait_run_add_edit(&game->run, record, error);
}

static bool load_latest(gait_game *game, gait_error *error)
{
    if (!gait_edit_begin(&game->history, error)) return false;
    bool loaded = gait_edit_catch_up(&game->history, error) && stop_failed_task(game, error) &&
                  gait_game_update_camera(game, NULL, error);
    if (loaded) {
        gait_tuning_drop_overruled(&game->tuning);
        gait_edit_catch_up_tuning(&game->history, NULL);
    }
    if (!loaded || !gait_history_is_past(&game->history)) {
        return gait_edit_end(&game->history, loaded, GAIT_PROBLEM_LOAD, error);
    }
    /* The past stays as it was. This only proved that the code loads. */
    gait_edit_undo(&game->history);
    game->history.behind = true;
    return true;
}

static bool try_to_begin(gait_game *game, gait_error *error)
{
    if (gait_history_is_past(&game->history))
        return gait_timeline_resimulate(&game->history, 0, UINT64_MAX, error);
    return gait_game_begin(game, error);
}

gait_reload gait_game_reload(gait_game *game, const char **changed)
{
    if (changed) *changed = game->files.watcher.changed.text;
    if (game->history.read_only) return GAIT_RELOAD_NOTHING;
    game->files.watcher.missed_file = false;
    gait_script_map before = {0};
    gait_error error;
    bool any = false, begun = gait_run_has_begun(&game->run);
    bool loaded = drop_changed(game, &before, &any, &error);
    if (!loaded) gait_problem_show(&game->problems, GAIT_PROBLEM_LOAD, error.message);
    if (loaded && (any || !begun)) {
        loaded = begun ? load_latest(game, &error) : try_to_begin(game, &error);
        if (!loaded && begun) gait_script_map_swap(&game->files.latest, &before);
    }
    gait_script_map_free(&before);
    /* A save that fails, or is made in the past, takes no keyframe to free the one before it. */
    if (any || !begun) gait_history_free_models(&game->history, true);
    if (!loaded) return GAIT_RELOAD_FAILED;

    /* An edit that did not load has been undone. */
    bool mended = gait_problem_has(&game->problems, GAIT_PROBLEM_LOAD);
    gait_problem_clear(&game->problems, GAIT_PROBLEM_LOAD);
    if (!any && begun) return mended ? GAIT_RELOAD_DONE : GAIT_RELOAD_NOTHING;
    gait_problem_clear_all(&game->problems);
    gait_watches_clear(gait_viewer_lua(game->viewer));
    gait_viewer_forget_scripts(game->viewer);
    gait_outputs_forget_files(&game->outputs);
    return GAIT_RELOAD_DONE;
}

gait_reload gait_game_retry(gait_game *game)
{
    gait_problem_clear(&game->problems, GAIT_PROBLEM_TICK);
    return gait_game_reload(game, NULL);
}

gait_reload gait_game_poll(gait_game *game, const char **changed)
{
    gait_watcher *watcher = &game->files.watcher;
    double now = gait_clock();
    if (now < watcher->next_look) return GAIT_RELOAD_NOTHING;
    watcher->next_look = now + POLL_SECONDS;
    gait_recorder_poll(&game->recorder, now);

    /* A script is tried at once, and again when all is quiet: stamps are too coarse to tell two
     * quick writes apart. Only a failure of the second try is shown. */
    gait_files_state files = gait_watcher_look(watcher);
    if (files != GAIT_FILES_SAME) watcher->next_try = now + SAVE_SECONDS;
    bool settled = watcher->next_try != 0.0 && now >= watcher->next_try;
    if (files != GAIT_FILES_SAVED && !settled) return GAIT_RELOAD_NOTHING;

    gait_problem *problem = &game->problems.kinds[GAIT_PROBLEM_LOAD], shown = *problem;
    gait_reload result = gait_game_reload(game, changed);
    bool failed = result == GAIT_RELOAD_FAILED;
    if (settled) watcher->next_try = failed && watcher->missed_file ? now + RETRY_SECONDS : 0.0;
    if (failed && !settled) *problem = shown;
    return failed && strcmp(shown.message, problem->message) == 0 ? GAIT_RELOAD_NOTHING : result;
}
