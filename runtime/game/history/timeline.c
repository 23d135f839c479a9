#include "game/history/edit.h"
#include "game/history/history.h"
#include "game/output/emit.h"
#include "game/output/problems.h"
#include "game/tuning/tuned.h"
#include "sim/actors/actions.h"
#include "sim/step.h"
#include <inttypes.h>

bool gait_history_is_past(const gait_game *game)
{
    const gait_history *history = &game->history;
    return history->past || history->redo_at < history->redo.size;
}

void gait_history_turn_view(gait_game *game)
{
    const gait_actor *player = gait_player(game->sim);
    game->view.yaw = player->fed.yaw;
    game->frame.turned = game->sim->view_placed ? 0.0 : player->fed.yaw - game->sim->input.yaw;
    game->frame.lag = 0.0;
}

static gait_record_kind next_kind(const gait_game *game)
{
    gait_record record;
    bool any = gait_journal_read(&game->journal, game->history.cursor, &record) > 0;
    return any ? record.kind : GAIT_RECORD_KINDS;
}

bool gait_history_follow(gait_game *game, gait_record *record, gait_error *error)
{
    game->history.cursor += gait_journal_read(&game->journal, game->history.cursor, record);
    if (record->kind == GAIT_RECORD_TICK) {
        gait_input input = game->sim->input;
        return gait_input_decode(&game->actions, record, &input, error) &&
               gait_tick_run(game, input, error);
    }
    while (record->kind == GAIT_RECORD_CALL && next_kind(game) == GAIT_RECORD_SOURCE) {
        gait_record source;
        if (!gait_history_follow(game, &source, error)) return false;
    }
    return gait_edit_apply(game, record, error);
}

/* A place in the journal: the end of a tick, or the end of the edits that follow it. */
typedef struct {
    uint64_t tick;
    bool edited;
} moment;

static void restore(gait_game *game, const gait_keyframe *keyframe)
{
    gait_arena_restore(game->arena, &keyframe->snapshot);
    game->history.cursor = keyframe->offset;
    game->version++;
    gait_emit_begin(game, false);
}

static bool can_start_from(const gait_keyframe *keyframe, moment goal)
{
    /* A moment that is to be shown runs its last tick again if it can, to bring back the gizmos. */
    return keyframe->tick == goal.tick ? keyframe->edited == goal.edited
                                       : keyframe->tick < goal.tick;
}

static const gait_keyframe *keyframe_before(const gait_history *history, moment goal)
{
    const gait_keyframe *keyframe = &history->keyframes.items[history->keyframes.count - 1];
    while (keyframe > history->keyframes.items && !can_start_from(keyframe, goal)) keyframe--;
    return keyframe;
}

static bool has_arrived(const gait_game *game, moment goal)
{
    gait_record_kind next = next_kind(game);
    if (next == GAIT_RECORD_KINDS) return true;
    if (game->sim->ticks < goal.tick) return false;
    return goal.edited ? next == GAIT_RECORD_TICK : next != GAIT_RECORD_HASH;
}

/* `from` is a keyframe to start at, or NULL to go on from here. */
static void follow_to(gait_game *game, const gait_keyframe *from, moment goal)
{
    bool was_following = game->following, was_quiet = game->quiet;
    game->following = game->quiet = true;
    if (from) restore(game, from);
    while (!has_arrived(game, goal)) {
        gait_record record;
        gait_error error;
        if (gait_history_follow(game, &record, &error)) continue;
        /* It ran well once, so memory is short or a model has gone. The keyframe is still sound. */
        gait_problem_show(game, GAIT_PROBLEM_LOAD, error.message);
        restore(game, keyframe_before(&game->history, (moment){game->sim->ticks, true}));
        break;
    }
    game->following = was_following;
    game->quiet = was_quiet;
    game->history.past = game->history.cursor < gait_journal_end(&game->journal);
}

static void go_to(gait_game *game, moment goal)
{
    const gait_keyframe *keyframe = keyframe_before(&game->history, goal);
    uint64_t now = game->sim->ticks;
    bool on_the_way = now < goal.tick || (now == goal.tick && goal.edited);
    if (!game->history.past) game->history.cursor = gait_journal_end(&game->journal);
    follow_to(game, on_the_way && game->history.cursor >= keyframe->offset ? NULL : keyframe, goal);
}

void gait_history_take_back(gait_game *game, uint64_t offset)
{
    gait_history *history = &game->history;
    gait_journal_cut(&game->journal, offset);
    follow_to(game, &history->keyframes.items[history->keyframes.count - 1],
              (moment){history->last_tick, true});
}

void gait_history_recover(gait_game *game)
{
    const gait_history *history = &game->history;
    follow_to(game, &history->keyframes.items[history->keyframes.count - 1],
              (moment){history->last_tick, false});
}

static void drop_future(gait_game *game)
{
    gait_history *history = &game->history;
    if (history->past) gait_history_cut(game);
    history->past = history->behind = false;
    history->redo.size = history->redo_at = 0;
    history->redo_ticks = history->interrupted = 0;
}

void gait_history_resume(gait_game *game)
{
    if (!gait_history_is_past(game) && !game->history.behind) return;
    drop_future(game);
    gait_error error;
    /* Apart, so that a file which does not load costs no tuning. */
    if (!gait_edit_begin(game, &error)) return;
    gait_edit_end(game, gait_edit_catch_up_tuning(game, &error), GAIT_PROBLEM_LOAD, &error);
    if (!gait_edit_begin(game, &error)) return;
    gait_edit_end(game, gait_edit_catch_up_code(game, NULL, &error), GAIT_PROBLEM_LOAD, &error);
}

static bool redo_record(gait_game *game, const gait_record *record)
{
    gait_error error;
    if (record->kind == GAIT_RECORD_TICK) {
        gait_input input = game->sim->input;
        return gait_input_decode(&game->actions, record, &input, &error) &&
               gait_tick_add(game, input);
    }
    uint64_t start = gait_journal_end(&game->journal);
    game->edit_loaded = false;
    if (gait_edit_do(game, *record, &error)) {
        gait_history_after_edit(game);
        return true;
    }
    gait_problem_show(game, GAIT_PROBLEM_TICK, error.message);
    gait_history_take_back(game, start);
    return false;
}

/* From the journal's end. */
static bool redo_to(gait_game *game, uint64_t tick)
{
    gait_history *history = &game->history;
    bool well = true;
    game->quiet = true;
    while (well && history->redo_at < history->redo.size) {
        gait_record record;
        size_t length = gait_record_read(history->redo.bytes + history->redo_at,
                                         history->redo.size - history->redo_at, &record);
        bool is_tick = record.kind == GAIT_RECORD_TICK;
        if (is_tick && game->sim->ticks >= tick) break;
        well = redo_record(game, &record);
        history->redo_at += well ? length : 0;
        history->redo_ticks -= well && is_tick;
    }
    game->quiet = false;
    return well;
}

static bool seek(gait_game *game, uint64_t tick)
{
    uint64_t last = game->history.last_tick;
    go_to(game, (moment){tick < last ? tick : last, true});
    bool well = tick < last || game->history.past || redo_to(game, tick);
    gait_history_turn_view(game);
    game->view.pitch = game->sim->input.pitch;
    return well;
}

void gait_game_seek(gait_game *game, uint64_t tick)
{
    gait_timeline timeline = gait_game_timeline(game);
    tick = tick < timeline.first ? timeline.first : tick > timeline.last ? timeline.last : tick;
    if (tick == game->sim->ticks) return;
    gait_problem_clear(game, GAIT_PROBLEM_TICK);
    game->history.interrupted = 0;
    seek(game, tick);
}

static bool check_reach(const gait_game *game, bool fixed, uint64_t now, uint64_t ticks,
                        gait_error *error)
{
    if (fixed) return gait_fail(error, GAIT_ERROR_ARGUMENT, "a replay cannot be changed");
    uint64_t reach = now - gait_game_timeline(game).first;
    return ticks <= reach ||
           gait_fail(error, GAIT_ERROR_ARGUMENT,
                     "history reaches back %" PRIu64 " ticks, not %" PRIu64, reach, ticks);
}

bool gait_game_rewind(gait_game *game, uint64_t ticks, gait_error *error)
{
    gait_simulation *sim = game->sim;
    if (!check_reach(game, game->recording != NULL, sim->ticks, ticks, error)) return false;
    gait_game_seek(game, sim->ticks - ticks);
    drop_future(game);
    gait_tuned_refresh(game, GAIT_ROLE_STYLE);
    gait_ledger_free(&game->tuning);
    return gait_ledger_merge(&game->tuning, &sim->tuning, error) &&
           gait_ledger_merge(&game->sources, &sim->sources, error);
}

static bool is_played_again(gait_record_kind kind)
{
    return kind == GAIT_RECORD_TICK || kind == GAIT_RECORD_STYLE || kind == GAIT_RECORD_LEVEL ||
           kind == GAIT_RECORD_RESPAWN || kind == GAIT_RECORD_FIX_RATE ||
           kind == GAIT_RECORD_CALL || kind == GAIT_RECORD_STOP_TASK;
}

/* Keeps what the player did, and drops changes of code and tuning. A swap that no tick has followed
 * was made to see this stretch in that style, so it goes first and is the only one. */
static uint64_t choose_redo(const gait_text *future, gait_text *redo)
{
    gait_record record, last_swap = {0};
    for (size_t at = 0; at < future->size;) {
        at += gait_record_read(future->bytes + at, future->size - at, &record);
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

/* Moves all that comes after the cursor to `redo`. */
static bool queue_future(gait_game *game, gait_error *error)
{
    gait_history *history = &game->history;
    gait_text future = {0}, redo = {0};
    size_t size = (size_t)(gait_journal_end(&game->journal) - history->cursor);
    if (size > 0) gait_text_add(&future, gait_journal_at(&game->journal, history->cursor), size);
    size = history->redo.size - history->redo_at;
    if (size > 0) gait_text_add(&future, history->redo.bytes + history->redo_at, size);
    uint64_t ticks = future.failed ? 0 : choose_redo(&future, &redo);
    bool failed = future.failed || redo.failed;
    gait_text_free(&future);
    if (failed) {
        gait_text_free(&redo);
        return gait_fail_memory(error);
    }
    drop_future(game);
    gait_history_pin(game);
    gait_text_free(&history->redo);
    history->redo = redo;
    history->redo_ticks = ticks;
    return true;
}

static bool catch_up_quietly(gait_game *game, gait_error *error)
{
    if (!gait_edit_begin(game, error)) return false;
    game->quiet = true;
    bool done = gait_edit_end(game, gait_edit_catch_up(game, error), GAIT_PROBLEM_TICK, error);
    game->quiet = false;
    return done;
}

bool gait_game_resimulate(gait_game *game, uint64_t from, uint64_t to, gait_error *error)
{
    gait_history *history = &game->history;
    uint64_t shown = history->interrupted ? history->interrupted : game->sim->ticks;
    gait_timeline timeline = gait_game_timeline(game);
    if (!check_reach(game, game->as_recorded, timeline.last,
                     from < timeline.last ? timeline.last - from : 0, error)) {
        return false;
    }
    gait_view view = game->view;
    bool same_moment = !history->interrupted;
    gait_problem_clear(game, GAIT_PROBLEM_TICK);
    /* Ticks before `from` that are still waiting get today's code too. */
    go_to(game, (moment){from < history->last_tick ? from : history->last_tick, false});

    gait_error why = {GAIT_ERROR_SCRIPT, ""};
    bool well = queue_future(game, &why) && catch_up_quietly(game, &why) && redo_to(game, to) &&
                seek(game, shown);
    gait_tuned_refresh(game, GAIT_ROLE_STYLE);
    history->interrupted = well ? 0 : shown;
    if (well && same_moment) {
        game->view = view;
        game->frame.turned = 0.0;
    }
    if (well) return true;
    const gait_problem *problem = &game->problems[GAIT_PROBLEM_TICK];
    return gait_fail(error, why.status, "%s", *problem->message ? problem->message : why.message);
}
