#include "game/history/edit.h"
#include "game/history/history.h"
#include "game/output/problems.h"
#include "game/recording/recorder.h"
#include "game/reload/sources.h"
#include "game/tuning/tuned.h"
#include "view/camera.h"
#include <string.h>

static const double POLL_SECONDS = 0.02;

/* An editor may empty, remove or half write a file on its way to saving it. */
static const double SAVE_SECONDS = 0.25;

/* A file that was never found has no path to watch. */
static const double RETRY_SECONDS = 1.0;

/* Leaves today's sources as they were in `before`, if any has changed. */
static bool drop_changed(gait_game *game, gait_ledger *before, bool *any, gait_error *error)
{
    for (size_t i = 0; i < game->sources.entries.count; i++) {
        if (!gait_sources_changed(game, &game->sources.entries.items[i])) continue;
        if (!gait_ledger_merge(before, &game->sources, error)) return false;
        gait_path_format(&game->watcher.changed, "%s", before->entries.items[i].path);
        *any = true;
        for (; i < before->entries.count; i++) {
            const gait_ledger_entry *entry = &before->entries.items[i];
            if (gait_ledger_find(&game->sources, entry->script, entry->name) &&
                gait_sources_changed(game, entry)) {
                gait_sources_drop(game, entry->script);
            }
        }
        break;
    }
    return true;
}

/* A task keeps its old code, so the one that failed would only fail again. */
static bool stop_failed_task(gait_game *game, gait_error *error)
{
    gait_record record = {.kind = GAIT_RECORD_STOP_TASK, .number = game->failed_task};
    return !gait_problem_has(game, GAIT_PROBLEM_TICK) || game->failed_task == 0 ||
           gait_edit_do(game, record, error);
}

static bool load_todays(gait_game *game, gait_error *error)
{
    if (!gait_edit_begin(game, error)) return false;
    bool loaded = gait_edit_catch_up(game, error) && stop_failed_task(game, error) &&
                  gait_camera_update(game, NULL, error);
    if (loaded) {
        gait_tuned_drop_overruled(game);
        gait_edit_catch_up_tuning(game, NULL);
    }
    if (!loaded || !gait_history_is_past(game)) {
        return gait_edit_end(game, loaded, GAIT_PROBLEM_LOAD, error);
    }
    /* The past stays as it was. This only proved that the code loads. */
    gait_edit_undo(game);
    game->history.behind = true;
    return true;
}

static bool try_to_begin(gait_game *game, gait_error *error)
{
    if (gait_history_is_past(game)) return gait_game_resimulate(game, 0, UINT64_MAX, error);
    return gait_game_begin(game, error);
}

gait_reload gait_game_reload(gait_game *game, const char **changed)
{
    if (changed) *changed = game->watcher.changed.text;
    if (game->as_recorded) return GAIT_RELOAD_NOTHING;
    game->watcher.missed_file = false;
    gait_ledger before = {0};
    gait_error error;
    bool any = false, begun = gait_game_has_begun(game);
    bool loaded = drop_changed(game, &before, &any, &error);
    if (!loaded) gait_problem_show(game, GAIT_PROBLEM_LOAD, error.message);
    if (loaded && (any || !begun)) {
        loaded = begun ? load_todays(game, &error) : try_to_begin(game, &error);
        if (!loaded && begun) gait_ledger_trade(&game->sources, &before);
    }
    gait_ledger_free(&before);
    if (!loaded) return GAIT_RELOAD_FAILED;

    /* An edit that did not load has been undone. */
    bool mended = gait_problem_has(game, GAIT_PROBLEM_LOAD);
    gait_problem_clear(game, GAIT_PROBLEM_LOAD);
    if (!any && begun) return mended ? GAIT_RELOAD_DONE : GAIT_RELOAD_NOTHING;
    gait_problem_clear_all(game);
    gait_frame_forget_twins(game);
    game->outputs.sounds_taken = game->outputs.sounds_asked; /* their names are in `files` */
    gait_ledger_free(&game->outputs.files);
    return GAIT_RELOAD_DONE;
}

gait_reload gait_game_poll(gait_game *game, const char **changed)
{
    gait_watcher *watcher = &game->watcher;
    double now = gait_clock();
    if (now < watcher->next_look) return GAIT_RELOAD_NOTHING;
    watcher->next_look = now + POLL_SECONDS;
    gait_recorder_poll(game, now);

    /* A script is tried at once, and again when all is quiet: stamps are too coarse to tell two
     * quick writes apart. Only a failure of the second try is shown. */
    gait_files_state files = gait_watcher_look(watcher);
    if (files != GAIT_FILES_SAME) watcher->next_try = now + SAVE_SECONDS;
    bool settled = watcher->next_try != 0.0 && now >= watcher->next_try;
    if (files != GAIT_FILES_SAVED && !settled) return GAIT_RELOAD_NOTHING;

    gait_problem *problem = &game->problems[GAIT_PROBLEM_LOAD], shown = *problem;
    gait_reload result = gait_game_reload(game, changed);
    bool failed = result == GAIT_RELOAD_FAILED;
    if (settled) watcher->next_try = failed && watcher->missed_file ? now + RETRY_SECONDS : 0.0;
    if (failed && !settled) *problem = shown;
    return failed && strcmp(shown.message, problem->message) == 0 ? GAIT_RELOAD_NOTHING : result;
}
