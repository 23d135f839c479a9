#include "game/history/edit.h"

#include <string.h>

void gait_edit_mark(gait_history *history)
{
    history->edit.offset = gait_journal_end(&history->run->journal);
    history->edit.loads = history->run->loads;
    history->edit.times_faced = gait_run_player(history->run)->times_faced;
}

bool gait_edit_begin(gait_history *history, gait_error *error)
{
    gait_edit_mark(history);
    return gait_sim_save(history->run->sim, &history->edit.snapshot) || gait_fail_memory(error);
}

void gait_edit_commit(gait_history *history)
{
    gait_sim_snapshot_empty(&history->edit.snapshot);
    if (gait_run_player(history->run)->times_faced != history->edit.times_faced)
        gait_viewer_follow_player(history->viewer);
    gait_history_after_edit(history, history->edit.loads);
}

void gait_edit_undo(gait_history *history)
{
    gait_sim_restore(history->run->sim, &history->edit.snapshot);
    gait_sim_snapshot_empty(&history->edit.snapshot);
    gait_journal_cut(&history->run->journal, history->edit.offset);
}

bool gait_edit_end(gait_history *history, bool done, gait_problem_kind kind,
                   const gait_error *error)
{
    if (done) {
        gait_edit_commit(history);
    } else {
        gait_problem_show(history->problems, kind, error->message);
        gait_edit_undo(history);
    }
    return done;
}

bool gait_edit_catch_up_code(gait_history *history, const char *only, gait_error *error)
{
    gait_run *run = history->run;
    const gait_script_map *sources = &run->state->sources.used;
    bool any = false;
    for (size_t i = 0; i < sources->entries.count;) {
        const gait_script_entry *entry = &sources->entries.items[i];
        if ((only && strcmp(entry->script, only) != 0) ||
            gait_script_map_agrees(&run->loader.files->latest, entry)) {
            i++;
            continue;
        }
        gait_path script;
        gait_path_format(&script, "%s", entry->script);
        gait_record record = {.kind = GAIT_RECORD_FORGET, .script = script.text};
        if (!gait_run_add_edit(run, record, error)) return false;
        any = true;
        i = 0;
    }
    return !any || gait_run_add_edit(run, (gait_record){.kind = GAIT_RECORD_RELOAD}, error);
}

static bool add_tuning(gait_run *run, const gait_script_entry *entry, size_t size,
                       gait_error *error)
{
    gait_record record = {.kind = GAIT_RECORD_TUNE,
                          .script = entry->script,
                          .name = entry->name,
                          .data = entry->bytes,
                          .size = size};
    return gait_run_add_edit(run, record, error);
}

bool gait_edit_catch_up_tuning(gait_history *history, gait_error *error)
{
    const gait_script_map *applied = &gait_run_player(history->run)->tuning;
    for (size_t i = applied->entries.count; i-- > 0;) {
        const gait_script_entry *entry = &applied->entries.items[i];
        if (gait_script_map_find(&history->tuning, entry->script, entry->name)) continue;
        if (!add_tuning(history->run, entry, 0, error)) return false;
    }
    for (size_t i = 0; i < history->tuning.entries.count; i++) {
        const gait_script_entry *entry = &history->tuning.entries.items[i];
        if (gait_script_map_agrees(applied, entry)) continue;
        if (!add_tuning(history->run, entry, entry->size, error)) return false;
    }
    return true;
}

bool gait_edit_catch_up(gait_history *history, gait_error *error)
{
    return gait_edit_catch_up_tuning(history, error) &&
           gait_edit_catch_up_code(history, NULL, error);
}

void gait_edit_resume(gait_history *history)
{
    if (!gait_history_is_past(history) && !history->behind) return;
    gait_history_drop_future(history);
    gait_error error;
    /* Apart, so that a file which does not load costs no tuning. */
    if (!gait_edit_begin(history, &error)) return;
    gait_edit_end(history, gait_edit_catch_up_tuning(history, &error), GAIT_PROBLEM_LOAD, &error);
    if (!gait_edit_begin(history, &error)) return;
    gait_edit_end(history, gait_edit_catch_up_code(history, NULL, &error), GAIT_PROBLEM_LOAD,
                  &error);
}

bool gait_edit_settle(gait_history *history, gait_error *error)
{
    const gait_run *run = history->run;
    gait_history_drop_future(history);
    history->rewrites++;
    gait_script_map_free(&history->tuning);
    return gait_script_map_merge(&history->tuning, &gait_run_player(run)->tuning, error) &&
           gait_script_map_merge(&run->loader.files->latest, &run->state->sources.used, error);
}

bool gait_edit_allowed(const gait_history *history, gait_error *error)
{
    return !history->run->loader.files->recording || gait_fail_replay(error);
}
