#include "game/replay/fed.h"

#include "game/history/edit.h"
#include "game/journal/inputs.h"
#include "game/reload/models/entries.h"
#include "game/reload/sources.h"
#include "game/replay/state.h"
#include "game/tuning/presets.h"
#include "sim/edit.h"
#include <string.h>

/* Whether a record is about what has been replaced, or about the state that came of it. */
static bool is_left_out(const gait_replay_feed *feed, const gait_record *record)
{
    switch (record->kind) {
    case GAIT_RECORD_STYLE:
    case GAIT_RECORD_TUNE:
    case GAIT_RECORD_FIX_RATE: return *feed->style.text;
    case GAIT_RECORD_SOURCE:
    case GAIT_RECORD_FORGET:
        return *record->script && (gait_script_map_find(&feed->replaced, record->script, "") ||
                                   strcmp(record->script, feed->style.text) == 0 ||
                                   strcmp(record->script, feed->level.text) == 0);
    case GAIT_RECORD_STOP_TASK:
    case GAIT_RECORD_HASH:
    case GAIT_RECORD_ABOUT:
    case GAIT_RECORD_MODEL: return true;
    default: return false;
    }
}

static size_t peek(const gait_replay_feed *feed, gait_record *record)
{
    const gait_text *recorded = &feed->recorded;
    return gait_record_read(recorded->bytes + feed->at, recorded->size - feed->at, record);
}

/* Makes a recorded source or value one of the latest, so that resimulating keeps it. */
static bool adopt(gait_game *game, const gait_record *record, gait_error *error)
{
    if (record->kind == GAIT_RECORD_TUNE) {
        gait_script_map_free(&game->history.tuning);
        return gait_script_map_merge(&game->history.tuning, &gait_game_player(game)->tuning, error);
    }
    if (record->kind == GAIT_RECORD_FORGET)
        gait_script_map_remove(&game->files.latest, record->script, NULL);
    if (record->kind != GAIT_RECORD_SOURCE) return true;
    const gait_script_entry *entry =
        gait_script_map_find(&game->run.state->sources.used, record->script, record->name);
    gait_script_entry mark = {record->script, "", "", "", 0, 0};
    return gait_script_map_put(&game->files.latest, *entry, error) &&
           gait_script_map_put(&game->files.recorded, mark, error);
}

static bool do_recorded_edit(gait_replay *replay, gait_record record, gait_error *error)
{
    gait_replay_feed *feed = &replay->feed;
    gait_record source;
    for (size_t length; record.kind == GAIT_RECORD_CALL && (length = peek(feed, &source)) > 0 &&
                        source.kind == GAIT_RECORD_SOURCE;) {
        feed->at += length;
        if (!do_recorded_edit(replay, source, error)) return false;
    }
    if (record.kind == GAIT_RECORD_RATE) {
        feed->rate = gait_double_from_bits(record.number);
        return gait_rate_check(feed->rate, NULL) ||
               gait_fail(error, GAIT_ERROR_FILE, "damaged: its tick rate is out of range");
    }
    if (record.kind == GAIT_RECORD_LEVEL && *feed->level.text) record.script = feed->level.text;
    return is_left_out(feed, &record) || (gait_run_add_edit(&replay->game->run, record, error) &&
                                          adopt(replay->game, &record, error));
}

/* Presses queue up, so none is lost. */
static bool take_tick(gait_replay *replay, gait_record *record, gait_error *error)
{
    gait_replay_feed *feed = &replay->feed;
    gait_action_names *actions = gait_sim_actions(replay->game->run.sim);
    if (!gait_input_decode(actions, record, &feed->input, error)) return false;
    for (int action = 0; action < actions->count; action++)
        gait_input_press(&replay->game->input, action, feed->input.down & gait_action_bit(action));
    gait_frame_input_add(&feed->look.input, &record->look.input);
    feed->look.dt += record->look.dt;
    feed->look.framed = feed->look.framed || record->look.framed;
    feed->look.aims = feed->look.aims && record->look.aims;
    feed->time += 1.0 / feed->rate;
    feed->ticks++;
    feed->last = *record;
    return true;
}

/* Takes in the recorded ticks that start before `time`. */
static bool feed_until(gait_replay *replay, double time, gait_error *error)
{
    gait_replay_feed *feed = &replay->feed;
    gait_record record;
    uint64_t loads = replay->game->run.loads;
    for (size_t length; (length = peek(feed, &record)) > 0;) {
        bool is_tick = record.kind == GAIT_RECORD_TICK;
        if (feed->time > time - 1e-9 && (is_tick || time > 0.0)) break;
        feed->at += length;
        if (!(is_tick ? take_tick(replay, &record, error)
                      : do_recorded_edit(replay, record, error)))
            return false;
    }
    gait_history_after_edit(&replay->game->history, loads);
    return true;
}

static bool take_style(gait_replay *replay, const char *path, gait_error *error)
{
    gait_record style = {.kind = GAIT_RECORD_STYLE, .script = path};
    return gait_run_add_edit(&replay->game->run, style, error);
}

/* A style that an actor has too is still needed. */
static bool list_replaced(gait_replay_feed *feed, gait_error *error)
{
    gait_record record;
    for (size_t at = 0; gait_record_next(&feed->recorded, &at, &record);) {
        bool is_replaced = (record.kind == GAIT_RECORD_STYLE && *feed->style.text) ||
                           (record.kind == GAIT_RECORD_LEVEL && *feed->level.text);
        gait_script_entry mark = {record.script, "", "", "", 0, 0};
        if (is_replaced && !gait_script_map_put(&feed->replaced, mark, error)) return false;
    }
    for (size_t at = 0; gait_record_next(&feed->recorded, &at, &record);) {
        if (record.kind == GAIT_RECORD_SOURCE && gait_entry_asked_name(record.name) &&
            !gait_model_asked_name(record.name) &&
            !gait_script_map_find(&feed->replaced, record.script, "")) {
            gait_script_map_remove(&feed->replaced, record.path, NULL);
        }
    }
    return true;
}

bool gait_replay_begin_fed(gait_replay *replay, gait_text journal, gait_error *error)
{
    gait_replay_feed *feed = &replay->feed;
    feed->recorded = journal;
    feed->rate = GAIT_DEFAULT_RATE;
    return list_replaced(feed, error) &&
           (!*feed->style.text || take_style(replay, feed->style.text, error)) &&
           gait_preset_start_with(&replay->game->tuning, feed->preset, error) &&
           feed_until(replay, 0.0, error);
}

/* Only the player's motion can be compared: the rest of the state is another's. */
static void compare_motion(gait_replay *replay)
{
    const gait_game *game = replay->game;
    bool same_rate = gait_game_rate(game) == replay->feed.rate;
    if (replay->about.strayed_at > 0 ||
        (same_rate && replay->feed.last.number == gait_run_check(&game->run))) {
        return;
    }
    replay->about.strayed_at = gait_game_ticks(game);
    replay->about.strayed_by_rate = !same_rate;
}

gait_replay_step gait_replay_tick_fed(gait_replay *replay, gait_error *error)
{
    gait_game *game = replay->game;
    gait_replay_feed *feed = &replay->feed;
    if (gait_history_is_past(&game->history)) {
        gait_timeline_seek(&game->history, gait_game_ticks(game) + 1);
        return GAIT_REPLAY_TICKED;
    }
    gait_edit_resume(&game->history);
    double now = gait_game_time(game);
    gait_error why;
    feed->look = (gait_look){.aims = true};
    if (!feed_until(replay, now + 1.0 / gait_game_rate(game), &why))
        return gait_replay_fail(replay, &why, error);
    if (feed->time <= now + 1e-9 && !game->input.waiting) return GAIT_REPLAY_ENDED;

    gait_input input = feed->input;
    input.down = gait_input_take(&game->input);
    /* As if this camera had made the recorded yaw, so that only an edit to it from now on counts.
     */
    gait_look_track *looks = &game->history.looks;
    if (feed->look.framed) looks->prepare_camera(looks->user, &feed->look);
    if (!looks->replays_camera) looks->owed_scroll += feed->look.input.scroll;
    gait_look_replay(looks, &feed->look, &game->run.state->input);
    if (gait_history_add_tick(&game->history, input, &feed->look, false)) {
        compare_motion(replay);
        return GAIT_REPLAY_TICKED;
    }
    gait_error_set(&why, GAIT_ERROR_SCRIPT, "%s", game->problems.kinds[GAIT_PROBLEM_TICK].message);
    return gait_replay_fail(replay, &why, error);
}

static bool place_player(gait_game *game, const gait_placement *at, gait_error *error)
{
    gait_text tick = {0};
    gait_record_write(&tick,
                      &(gait_record){.kind = GAIT_RECORD_TICK, .placed = true, .placement = *at});
    gait_record record = {.kind = GAIT_RECORD_PLACE, .data = tick.bytes, .size = tick.size};
    bool placed =
        tick.failed ? gait_fail_memory(error) : gait_run_add_edit(&game->run, record, error);
    gait_text_free(&tick);
    return placed;
}

/* If the lead-in has taken the player elsewhere, it starts afresh where the stretch really did. */
bool gait_replay_lead_in_fed(gait_replay *replay, gait_error *error)
{
    gait_game *game = replay->game;
    const gait_record *last = &replay->feed.last;
    gait_replay_step step = GAIT_REPLAY_TICKED;
    game->history.looks.replays_camera = true;
    while (step == GAIT_REPLAY_TICKED && replay->feed.ticks < replay->about.recording.first_tick)
        step = gait_replay_tick_fed(replay, error);
    game->history.looks.replays_camera = false;
    if (step == GAIT_REPLAY_FAILED) return false;
    game->recorder.first_tick = gait_game_ticks(game);
    if (replay->about.strayed_at == 0 || !last->placed) return true;

    replay->about.strayed_at = 0;
    if (!place_player(game, &last->placement, error)) return false;
    gait_trail_drop_from(&game->history.trail, 0);
    gait_path style;
    gait_path_format(&style, "%s", gait_game_player(game)->style->path);
    if (!take_style(replay, style.text, error)) return false;
    gait_history_after_edit(&game->history, game->run.loads);
    return true;
}
