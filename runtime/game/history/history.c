#include "game/history/history.h"

#include "game/journal/inputs.h"
#include "game/reload/models/entries.h"
#include "sim/difference.h"
#include "sim/scene/entities.h"
#include <string.h>

/* A hash costs as much as a dozen ticks, or more. */
enum { TICKS_BETWEEN_HASHES = 600 };

static double seconds_of(const gait_history *history)
{
    return gait_sim_seconds(gait_sim_now(history->run->sim));
}

/* Without one, history only takes longer to reach a tick, so most failures need no report. */
bool gait_history_add_keyframe(gait_history *history, bool edited)
{
    const gait_run *run = history->run;
    gait_keyframe keyframe = {.tick = gait_run_ticks(run),
                              .offset = history->cursor,
                              .time = seconds_of(history),
                              .edited = edited,
                              .models = gait_models_stamp(&run->state->sources.used)};
    return gait_keyframes_add(&history->keyframes, run->sim, keyframe);
}

bool gait_history_start(gait_history *history, gait_error *error)
{
    history->keyframes.viewer = history->viewer;
    return gait_history_add_keyframe(history, false) || gait_fail_memory(error);
}

bool gait_history_forget_past(gait_history *history)
{
    gait_keyframes *keyframes = &history->keyframes;
    if (!gait_history_add_keyframe(history, false)) return false;
    while (keyframes->list.count > 1) gait_keyframes_remove(keyframes, 0);
    gait_trail_drop_before(&history->trail, gait_run_ticks(history->run));
    return true;
}

void gait_history_free(gait_history *history)
{
    gait_script_map_free(&history->tuning);
    gait_keyframes_free(&history->keyframes);
    gait_trail_free(&history->trail);
    gait_branch_free(&history->snapshotted);
    gait_sim_snapshot_free(&history->edit.snapshot);
    gait_text_free(&history->redo.records);
}

/* ---- Within the journal ---- */

static gait_record_kind next_kind(const gait_history *history)
{
    const gait_journal *journal = &history->run->journal;
    if (history->cursor >= gait_journal_end(journal)) return GAIT_RECORD_KINDS;
    return (gait_record_kind)*gait_journal_at(journal, history->cursor);
}

/* Format 1 has no path, so there the run can only go on from wherever the player is now. */
static bool replay_recorded_tick(gait_history *history, const gait_record *record, gait_input input,
                                 gait_error *error)
{
    gait_run *run = history->run;
    gait_vec3 from = gait_sim_placement(run->sim, run->player).position;
    history->failure.status = GAIT_OK;
    bool ran = gait_run_tick(run, input, &history->failure);
    /* Going on through an endless loop, tick after tick, would be a freeze. */
    if (!ran && (!gait_run_has_begun(run) || (run->failure.overran && !record->placed)))
        return gait_fail(error, history->failure.status, "%s", history->failure.message);
    if (!ran && run->failure.overran) run->state->shows_path = true;

    if (history->failed_edit.status != GAIT_OK) history->failure = history->failed_edit;
    history->failed_edit.status = GAIT_OK;
    history->strayed =
        !ran || history->failure.status != GAIT_OK || record->number != gait_run_check(run);
    if (history->strayed && record->placed)
        gait_sim_place(run->sim, run->player, &record->placement, from);
    return true;
}

static bool replay_tick(gait_history *history, gait_record *record, gait_error *error)
{
    gait_run *run = history->run;
    gait_input input = run->state->input;
    if (!gait_input_decode(gait_sim_actions(run->sim), record, &input, error)) return false;
    gait_look_replay(&history->looks, &record->look, &run->state->input);
    return history->read_only ? replay_recorded_tick(history, record, input, error)
                              : gait_run_tick(run, input, error);
}

void gait_history_free_models(gait_history *history, bool keep_newest)
{
    gait_files *files = history->run->loader.files;
    if (keep_newest || history->behind) gait_model_cache_mark(&files->models, files->store);
    gait_scene_collect(gait_sim_scene(history->run->sim));
    gait_model_archive_tidy(&files->archive, files->store);
}

/* Begins the run with a style or a level that does nothing, in place of the record's. */
static bool apply_stand_in(gait_run *run, const gait_record *record, gait_error *error)
{
    bool is_style = record->kind == GAIT_RECORD_STYLE;
    const char *text =
        is_style ? "return { tick = function() end }" : "return { build = function() end }";
    gait_record source = {.kind = GAIT_RECORD_SOURCE,
                          .script = is_style ? "no style" : "no level",
                          .name = "",
                          .path = "",
                          .data = text,
                          .size = strlen(text)};
    run->state->shows_path = true;
    return gait_run_apply(run, &source, error) &&
           gait_run_apply(run, &(gait_record){.kind = record->kind, .script = source.script},
                          error);
}

/* Under another Gait a script may fail where it did not. The run then goes on without that edit,
 * and the failure is reported with the next tick. */
static bool replay_recorded_edit(gait_history *history, const gait_record *record,
                                 gait_error *error)
{
    gait_run *run = history->run;
    gait_sim_snapshot *before = &history->edit.snapshot;
    if (!gait_sim_save(run->sim, before)) return gait_fail_memory(error);
    bool ok = gait_run_apply(run, record, error);
    if (!ok && error->status == GAIT_ERROR_SCRIPT && !run->loader.files->lacks_model) {
        gait_sim_restore(run->sim, before);
        if (history->failed_edit.status == GAIT_OK) history->failed_edit = *error;
        ok = gait_run_has_begun(run) || (history->has_path && apply_stand_in(run, record, error));
    }
    gait_sim_snapshot_empty(before);
    return ok;
}

static bool runs_scripts(gait_record_kind kind)
{
    return kind == GAIT_RECORD_RELOAD || kind == GAIT_RECORD_STYLE || kind == GAIT_RECORD_LEVEL ||
           kind == GAIT_RECORD_RESPAWN;
}

bool gait_history_replay_record(gait_history *history, gait_record *record, gait_error *error)
{
    history->cursor += gait_journal_read(&history->run->journal, history->cursor, record);
    if (record->kind == GAIT_RECORD_TICK) return replay_tick(history, record, error);
    while (record->kind == GAIT_RECORD_CALL && next_kind(history) == GAIT_RECORD_SOURCE) {
        gait_record source;
        if (!gait_history_replay_record(history, &source, error)) return false;
    }
    bool may_fail = history->read_only && runs_scripts(record->kind);
    if (!(may_fail ? replay_recorded_edit(history, record, error)
                   : gait_run_apply(history->run, record, error)))
        return false;
    if (record->kind != GAIT_RECORD_RELOAD) return true;
    gait_history_free_models(history, false);
    gait_viewer_forget_scripts(history->viewer);
    return true;
}

static void restore(gait_history *history, const gait_keyframe *keyframe)
{
    gait_keyframe_restore(keyframe, history->run->sim);
    history->cursor = keyframe->offset;
    history->failed_edit.status = GAIT_OK;
    gait_outputs_begin_tick(history->run->outputs);
    gait_look_restore(&history->looks, &keyframe->camera);
}

static bool can_start_from(const gait_keyframe *keyframe, gait_moment goal)
{
    /* A moment that is to be shown runs its last tick again if it can, to bring back the gizmos. */
    return keyframe->tick == goal.tick ? keyframe->edited == goal.edited
                                       : keyframe->tick < goal.tick;
}

static const gait_keyframe *keyframe_before(const gait_history *history, gait_moment goal)
{
    const gait_keyframe *keyframe = gait_keyframes_last(&history->keyframes);
    while (keyframe > history->keyframes.list.items && !can_start_from(keyframe, goal)) keyframe--;
    return keyframe;
}

static bool has_arrived(const gait_history *history, gait_moment goal)
{
    gait_record_kind next = next_kind(history);
    if (next == GAIT_RECORD_KINDS) return true;
    if (gait_run_ticks(history->run) < goal.tick) return false;
    return goal.edited ? next == GAIT_RECORD_TICK : next != GAIT_RECORD_HASH;
}

/* `from` is a keyframe to start at, or NULL to go on from here. */
static void replay_to(gait_history *history, const gait_keyframe *from, gait_moment goal)
{
    gait_run *run = history->run;
    bool was_replaying = run->loader.replaying, was_quiet = run->outputs->quiet;
    run->loader.replaying = run->outputs->quiet = true;
    if (from) restore(history, from);
    while (!has_arrived(history, goal)) {
        gait_record record;
        gait_error error;
        if (gait_history_replay_record(history, &record, &error)) continue;
        /* It ran well once, so memory is short or a model has gone. The keyframe is still sound. */
        gait_problem_show(history->problems, GAIT_PROBLEM_LOAD, error.message);
        restore(history, keyframe_before(history, (gait_moment){gait_run_ticks(run), true}));
        break;
    }
    run->loader.replaying = was_replaying;
    run->outputs->quiet = was_quiet;
    history->past = history->cursor < gait_journal_end(&run->journal);
}

void gait_history_go_to(gait_history *history, gait_moment goal)
{
    const gait_keyframe *keyframe = keyframe_before(history, goal);
    uint64_t now = gait_run_ticks(history->run);
    bool on_the_way = now < goal.tick || (now == goal.tick && goal.edited);
    if (!history->past) history->cursor = gait_journal_end(&history->run->journal);
    replay_to(history, on_the_way && history->cursor >= keyframe->offset ? NULL : keyframe, goal);
}

void gait_history_replay_tick(gait_history *history)
{
    replay_to(history, NULL, (gait_moment){gait_run_ticks(history->run) + 1, false});
}

void gait_history_point_view(gait_history *history)
{
    gait_viewer_follow_player(history->viewer);
    gait_viewer_view(history->viewer)->pitch = history->run->state->input.pitch;
    gait_look_note_view(&history->looks);
}

void gait_history_recover(gait_history *history)
{
    replay_to(history, gait_keyframes_last(&history->keyframes),
              (gait_moment){history->last_tick, false});
}

void gait_history_drop_future(gait_history *history)
{
    gait_run *run = history->run;
    if (history->past) {
        gait_journal_cut(&run->journal, history->cursor);
        history->last_tick = gait_run_ticks(run);
        while (gait_keyframes_last(&history->keyframes)->offset > history->cursor)
            gait_keyframes_remove(&history->keyframes, history->keyframes.list.count - 1);
        gait_trail_drop_from(&history->trail, gait_run_has_begun(run) ? history->last_tick + 1 : 0);
    }
    history->past = history->behind = false;
    history->redo = (gait_redo){.records = history->redo.records};
    history->redo.records.size = 0;
}

/* ---- At its end ---- */

void gait_history_take_back(gait_history *history, uint64_t offset)
{
    bool replayed_camera = history->looks.replays_camera;
    history->looks.replays_camera = false;
    gait_journal_cut(&history->run->journal, offset);
    replay_to(history, gait_keyframes_last(&history->keyframes),
              (gait_moment){history->last_tick, true});
    history->looks.replays_camera = replayed_camera;
}

static void add_sample(gait_history *history)
{
    gait_trail_add(&history->trail, history->run, history->looks.watched ? history->viewer : NULL);
}

void gait_history_after_tick(gait_history *history)
{
    gait_run *run = history->run;
    history->last_tick = gait_run_ticks(run);
    add_sample(history);
    if (!gait_keyframes_due(&history->keyframes, seconds_of(history))) return;

    gait_keyframes_age(&history->keyframes, seconds_of(history));
    const gait_keyframe *first = history->keyframes.list.items;
    gait_trail_drop_before(&history->trail, first->tick);
    if (!run->loader.replaying) gait_journal_archive(&run->journal, first->offset);
    gait_history_add_keyframe(history, false);
    gait_history_free_models(history, false);
}

void gait_history_after_edit(gait_history *history, uint64_t loads)
{
    gait_run *run = history->run;
    if (!run->loader.replaying) history->cursor = gait_journal_end(&run->journal);
    if (!gait_run_has_begun(run)) return;
    add_sample(history);
    if (run->loads == loads) return;

    /* So that going back seldom has to load a script again, and never a model that has changed. */
    const gait_keyframe *last = gait_keyframes_last(&history->keyframes);
    if (last->edited && (last->tick == gait_run_ticks(run) || last->models == last[-1].models))
        gait_keyframes_remove(&history->keyframes, history->keyframes.list.count - 1);
    gait_sim_compact(run->sim); /* every keyframe from now on would copy the garbage of loading */
    gait_history_add_keyframe(history, true);
    gait_history_free_models(history, false);
}

bool gait_history_add_tick(gait_history *history, gait_input input, const gait_look *look,
                           bool with_hash)
{
    gait_run *run = history->run;
    uint64_t start = gait_journal_end(&run->journal);
    gait_error error;
    bool added = gait_run_add_tick(run, input, look, &error);
    if (added && (with_hash || gait_run_ticks(run) % TICKS_BETWEEN_HASHES == 0))
        added = gait_run_add_hash(run, &error);
    if (!added) {
        gait_problem_show(history->problems, GAIT_PROBLEM_TICK, error.message);
        gait_history_take_back(history, start);
        return false;
    }
    history->cursor = gait_journal_end(&run->journal);
    gait_history_after_tick(history);
    return true;
}
