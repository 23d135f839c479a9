#include "game/history/snapshot.h"

#include "game/history/edit.h"

struct gait_game_snapshot {
    gait_sim_snapshot sim;
    gait_branch branch;
    uint64_t tick;
    double yaw, pitch;
    gait_camera_snapshot camera; /* which may steer the player */
    gait_look_track looks;
};

static gait_branch_source branch_source(gait_history *history)
{
    return (gait_branch_source){&history->run->journal, &history->trail, &history->snapshotted};
}

gait_game_snapshot *gait_game_snapshot_take(gait_history *history, gait_error *error)
{
    const gait_run *run = history->run;
    gait_game_snapshot *snapshot = gait_allocate(NULL, sizeof *snapshot);
    if (!snapshot || !gait_sim_save(run->sim, &snapshot->sim)) {
        gait_game_snapshot_free(history, snapshot);
        gait_fail_memory(error);
        return NULL;
    }
    snapshot->tick = gait_run_ticks(run);
    snapshot->yaw = gait_viewer_aim(history->viewer);
    snapshot->pitch = gait_viewer_view(history->viewer)->pitch;
    snapshot->camera = gait_viewer_save_camera(history->viewer);
    snapshot->looks = history->looks;
    uint64_t end = history->past ? history->cursor : gait_journal_end(&run->journal);
    if (gait_branch_take(&snapshot->branch, branch_source(history), end, snapshot->tick, error))
        return snapshot;
    gait_game_snapshot_free(history, snapshot);
    return NULL;
}

/* Keeps those of the run that has just been restored, which has the journal up to `common` in
 * common with the last, and adds one where it stands. */
static bool mend_keyframes(gait_history *history, uint64_t common)
{
    gait_keyframes *keyframes = &history->keyframes;
    double horizon = gait_sim_seconds(gait_sim_now(history->run->sim)) - GAIT_HISTORY_SECONDS;
    while (keyframes->list.count > 1 && gait_keyframes_last(keyframes)->offset > common)
        gait_keyframes_remove(keyframes, keyframes->list.count - 1);
    const gait_keyframe *last = gait_keyframes_last(keyframes);
    if (last->offset <= common && last->time >= horizon) {
        if (last->offset < history->cursor)
            gait_history_add_keyframe(history, history->run->state->edited);
        return true;
    }
    return gait_history_forget_past(history);
}

bool gait_game_snapshot_restore(gait_history *history, const gait_game_snapshot *snapshot,
                                gait_error *error)
{
    gait_run *run = history->run;
    uint64_t common;
    if (!gait_edit_allowed(history, error) ||
        !gait_branch_restore(&snapshot->branch, branch_source(history), snapshot->tick, &common,
                             error)) {
        return false;
    }
    gait_sim_restore(run->sim, &snapshot->sim);
    gait_outputs_begin_tick(run->outputs);
    gait_problem_clear(history->problems, GAIT_PROBLEM_TICK);
    gait_viewer_turn(history->viewer, snapshot->yaw, snapshot->pitch);
    gait_viewer_restore_camera(history->viewer, &snapshot->camera);
    history->looks = snapshot->looks;
    history->cursor = snapshot->branch.end;
    history->last_tick = snapshot->tick;
    history->past = false;
    return (mend_keyframes(history, common) || gait_fail_memory(error)) &&
           gait_edit_settle(history, error);
}

void gait_game_snapshot_free(gait_history *history, gait_game_snapshot *snapshot)
{
    if (!snapshot) return;
    if (history) gait_camera_snapshot_free(history->viewer, &snapshot->camera);
    gait_sim_snapshot_free(&snapshot->sim);
    gait_branch_free(&snapshot->branch);
    gait_free(NULL, snapshot, sizeof *snapshot);
}
