#include "game/history/timeline.h"

#include "game/history/edit.h"
#include "game/journal/inputs.h"
#include <inttypes.h>

/* A tick that is resimulated from is likely to be again, so it gets a keyframe unless one is near.
 */
static const double NEAR_KEYFRAME_SECONDS = 0.25;

gait_timeline gait_timeline_of(const gait_history *history)
{
    return (gait_timeline){.first = history->keyframes.list.items[0].tick,
                           .last = history->last_tick + history->redo.ticks,
                           .state_bytes = gait_sim_size(history->run->sim),
                           .bytes = gait_keyframes_bytes(&history->keyframes) +
                                    history->run->journal.recent.capacity +
                                    history->redo.records.capacity +
                                    history->trail.samples.capacity * sizeof(gait_sample) +
                                    gait_lanes_bytes(&history->trail.lanes)};
}

/* ---- Seeking ---- */

/* A camera that turns by itself steers the player, so an edit to it changes the input. Another
 * camera is only another way to watch. */
static void aim_anew(gait_history *history, gait_look *look, gait_input *input)
{
    gait_look_track *looks = &history->looks;
    gait_look now = *look;
    if (look->framed && looks->watched && looks->prepare_camera(looks->user, &now) &&
        now.camera == look->camera && now.version != look->version) {
        history->redo.aims_anew = true;
        *look = now;
    }
    if (!history->redo.aims_anew || !look->aims) return;
    input->yaw = gait_usable_angle(gait_viewer_aim(history->viewer));
    input->pitch = gait_usable_angle(gait_viewer_view(history->viewer)->pitch);
}

static bool redo_tick(gait_history *history, gait_record *record)
{
    gait_run *run = history->run;
    gait_input *input = &history->redo.input;
    gait_input recorded = *input;
    if (!gait_input_decode(gait_sim_actions(run->sim), record, &recorded, NULL)) return false;
    gait_input aimed = recorded;
    if (history->redo.aims_anew) {
        gait_history_point_view(history);
        history->looks.shown = false;
    }
    gait_look_replay(&history->looks, &record->look, &run->state->input);
    aim_anew(history, &record->look, &aimed);
    if (!gait_history_add_tick(history, aimed, &record->look, false)) return false;
    *input = recorded;
    return true;
}

static bool redo_record(gait_history *history, gait_record *record)
{
    if (record->kind == GAIT_RECORD_TICK) return redo_tick(history, record);
    gait_run *run = history->run;
    gait_error error;
    uint64_t start = gait_journal_end(&run->journal), loads = run->loads;
    if (gait_run_add_edit(run, *record, &error)) {
        gait_history_after_edit(history, loads);
        return true;
    }
    gait_problem_show(history->problems, GAIT_PROBLEM_TICK, error.message);
    gait_history_take_back(history, start);
    return false;
}

/* From the journal's end. */
static bool redo_to(gait_history *history, uint64_t tick)
{
    gait_redo *redo = &history->redo;
    bool ok = true;
    history->run->outputs->quiet = true;
    while (ok && redo->at < redo->records.size) {
        gait_record record;
        size_t length = gait_record_read(redo->records.bytes + redo->at,
                                         redo->records.size - redo->at, &record);
        bool is_tick = record.kind == GAIT_RECORD_TICK;
        if (is_tick && gait_run_ticks(history->run) >= tick) break;
        ok = redo_record(history, &record);
        redo->at += ok ? length : 0;
        redo->ticks -= ok && is_tick;
    }
    history->run->outputs->quiet = false;
    return ok;
}

static bool seek(gait_history *history, uint64_t tick)
{
    uint64_t last = history->last_tick;
    bool replayed_camera = history->looks.replays_camera;
    history->looks.replays_camera = true;
    gait_history_go_to(history, (gait_moment){tick < last ? tick : last, true});
    bool ok = tick < last || history->past || redo_to(history, tick);
    history->looks.replays_camera = replayed_camera;
    gait_history_point_view(history);
    return ok;
}

void gait_timeline_seek(gait_history *history, uint64_t tick)
{
    gait_timeline timeline = gait_timeline_of(history);
    tick = tick < timeline.first ? timeline.first : tick > timeline.last ? timeline.last : tick;
    if (tick == gait_run_ticks(history->run)) return;
    gait_problem_clear(history->problems, GAIT_PROBLEM_TICK);
    history->redo.interrupted = 0;
    seek(history, tick);
}

void gait_timeline_run_waiting(gait_history *history)
{
    if (history->redo.ticks == 0 || history->redo.interrupted) return;
    uint64_t shown = gait_run_ticks(history->run);
    gait_timeline_seek(history, UINT64_MAX);
    gait_timeline_seek(history, shown);
}

bool gait_timeline_visit_tick_before(gait_history *history,
                                     void (*visit)(void *user, const gait_run *run), void *user)
{
    uint64_t shown = gait_run_ticks(history->run);
    if (shown <= gait_timeline_of(history).first) return false;
    gait_history_go_to(history, (gait_moment){shown - 1, true});
    visit(user, history->run);
    gait_history_go_to(history, (gait_moment){shown, true});
    return true;
}

static bool find_tick(const char *bytes, size_t size, gait_record *record)
{
    for (size_t at = 0; at < size;) {
        at += gait_record_read(bytes + at, size - at, record);
        if (record->kind == GAIT_RECORD_TICK) return true;
    }
    return false;
}

gait_look gait_timeline_next_look(gait_history *history)
{
    const gait_run *run = history->run;
    const gait_redo *redo = &history->redo;
    size_t left = history->past ? (size_t)(gait_journal_end(&run->journal) - history->cursor) : 0;
    gait_input input = run->state->input;
    gait_record next;
    bool found =
        (left > 0 && find_tick(gait_journal_at(&run->journal, history->cursor), left, &next)) ||
        (redo->at < redo->records.size &&
         find_tick(redo->records.bytes + redo->at, redo->records.size - redo->at, &next));
    if (found && next.look.framed &&
        gait_input_decode(gait_sim_actions(run->sim), &next, &input, NULL))
        return next.look;
    return (gait_look){.input.down = run->state->input.down};
}

/* ---- Going back for good ---- */

static bool check_reach(const gait_history *history, uint64_t now, uint64_t ticks,
                        gait_error *error)
{
    uint64_t reach = now - gait_timeline_of(history).first;
    return ticks <= reach ||
           gait_fail(error, GAIT_ERROR_ARGUMENT,
                     "history reaches back %" PRIu64 " ticks, not %" PRIu64, reach, ticks);
}

bool gait_timeline_rewind(gait_history *history, uint64_t ticks, gait_error *error)
{
    uint64_t now = gait_run_ticks(history->run);
    if (!gait_edit_allowed(history, error) || !check_reach(history, now, ticks, error)) {
        return false;
    }
    gait_timeline_seek(history, now - ticks);
    return gait_edit_settle(history, error);
}

/* ---- Resimulating ---- */

static bool is_played_again(gait_record_kind kind)
{
    return kind == GAIT_RECORD_TICK || kind == GAIT_RECORD_STYLE || kind == GAIT_RECORD_LEVEL ||
           kind == GAIT_RECORD_RESPAWN || kind == GAIT_RECORD_FIX_RATE ||
           kind == GAIT_RECORD_CALL || kind == GAIT_RECORD_STOP_TASK || kind == GAIT_RECORD_CAMERA;
}

/* Keeps what the player did, and drops changes of code and tuning. A swap that no tick has followed
 * was made to see this stretch in that style, so it goes first and is the only one. */
static uint64_t choose_redo(const gait_text *future, gait_text *redo)
{
    gait_record record, last_swap = {0};
    for (size_t at = 0; gait_record_next(future, &at, &record);) {
        if (record.kind == GAIT_RECORD_STYLE) last_swap = record;
        if (record.kind == GAIT_RECORD_TICK) last_swap = (gait_record){0};
    }
    if (last_swap.script) gait_record_write(redo, &last_swap);

    uint64_t ticks = 0;
    for (size_t at = 0, length; at < future->size; at += length) {
        length = gait_record_read(future->bytes + at, future->size - at, &record);
        if (!is_played_again(record.kind)) continue;
        if (record.kind == GAIT_RECORD_STYLE && last_swap.script) continue;
        gait_text_add(redo, future->bytes + at, length);
        ticks += record.kind == GAIT_RECORD_TICK;
    }
    return ticks;
}

/* The ticks before may have been aimed anew, so the first that waits is given its axes whole. */
static void add_waiting(const gait_redo *redo, gait_text *future)
{
    const double axes[] = {redo->input.move_x, redo->input.move_y, redo->input.yaw,
                           redo->input.pitch};
    gait_record record = {0};
    size_t at = redo->at;
    while (record.kind != GAIT_RECORD_TICK && gait_record_next(&redo->records, &at, &record)) {
        for (int axis = 0; axis < GAIT_INPUT_AXES; axis++) {
            if (!(record.changed_axes >> axis & 1)) record.axes[axis] = axes[axis];
        }
        record.changed_axes = (1u << GAIT_INPUT_AXES) - 1;
        gait_record_write(future, &record);
    }
    if (at < redo->records.size)
        gait_text_add(future, redo->records.bytes + at, redo->records.size - at);
}

/* Moves all that comes after the cursor to `redo`. */
static bool queue_future(gait_history *history, gait_error *error)
{
    const gait_run *run = history->run;
    gait_redo *redo = &history->redo;
    gait_text future = {0}, records = {0};
    gait_journal_copy(&run->journal, history->cursor, gait_journal_end(&run->journal), &future,
                      NULL);
    add_waiting(redo, &future);
    uint64_t ticks = future.failed ? 0 : choose_redo(&future, &records);
    bool failed = future.failed || records.failed;
    gait_text_free(&future);
    if (failed) {
        gait_text_free(&records);
        return gait_fail_memory(error);
    }

    gait_history_drop_future(history);
    double since_keyframe =
        gait_sim_seconds(gait_sim_now(run->sim)) - gait_keyframes_last(&history->keyframes)->time;
    if (since_keyframe > NEAR_KEYFRAME_SECONDS) gait_history_add_keyframe(history, false);
    gait_text_free(&redo->records);
    *redo = (gait_redo){.records = records, .input = run->state->input, .ticks = ticks};
    return true;
}

static bool catch_up_quietly(gait_history *history, gait_error *error)
{
    if (!gait_edit_begin(history, error)) return false;
    history->run->outputs->quiet = true;
    bool done =
        gait_edit_end(history, gait_edit_catch_up(history, error), GAIT_PROBLEM_TICK, error);
    history->run->outputs->quiet = false;
    return done;
}

/* `move` may be NULL. */
static bool move_waiting_press(gait_history *history, const gait_press_move *move,
                               gait_error *error)
{
    gait_redo *redo = &history->redo;
    return !move || gait_inputs_move_press(gait_sim_actions(history->run->sim), &redo->records,
                                           history->last_tick, redo->input.down, *move, error);
}

static bool resimulate(gait_history *history, const gait_press_move *move, uint64_t from,
                       uint64_t to, gait_error *error)
{
    uint64_t interrupted = history->redo.interrupted, last = gait_timeline_of(history).last;
    uint64_t shown = interrupted ? interrupted : gait_run_ticks(history->run);
    if (history->read_only) return gait_fail_replay(error);
    if (!check_reach(history, last, from < last ? last - from : 0, error)) return false;
    gait_view view = *gait_viewer_view(history->viewer);
    gait_problem_clear(history->problems, GAIT_PROBLEM_TICK);

    /* Ticks before `from` that are still waiting get the latest code too. */
    if (from > history->last_tick) from = history->last_tick;
    history->looks.replays_camera = true;
    gait_history_go_to(history, (gait_moment){from, false});
    history->looks.shown = false;
    gait_error why = {GAIT_ERROR_SCRIPT, ""};
    bool ok = queue_future(history, &why) && move_waiting_press(history, move, &why) &&
              catch_up_quietly(history, &why) && redo_to(history, to) && seek(history, shown);
    history->looks.replays_camera = false;
    history->rewrites++;
    history->redo.interrupted = ok ? 0 : shown;
    if (ok && !interrupted && !history->redo.aims_anew)
        gait_viewer_turn(history->viewer, view.yaw, view.pitch);
    if (ok) return true;
    const gait_problem *problem = &history->problems->kinds[GAIT_PROBLEM_TICK];
    return gait_fail(error, why.status, "%s", *problem->message ? problem->message : why.message);
}

bool gait_timeline_resimulate(gait_history *history, uint64_t from, uint64_t to, gait_error *error)
{
    return resimulate(history, NULL, from, to, error);
}

bool gait_timeline_move_press(gait_history *history, gait_press_move move, uint64_t from,
                              uint64_t to, gait_error *error)
{
    return resimulate(history, &move, from, to, error);
}
