#include "game/replay.h"

#include "base/system/file.h"
#include "game/camera.h"
#include "game/history/edit.h"
#include "game/journal/inputs.h"
#include "game/mods/catalog.h"
#include "game/recording/file.h"
#include "game/state.h"
#include "sim/edit.h"
#include "sim/hash.h"
#include <inttypes.h>
#include <string.h>

struct gait_replay {
    gait_game *game;
    gait_path path;
    gait_replay_info about;
    bool earlier_format, differs, failed;
    uint64_t last_agreed;

    /* Under another style the game keeps a journal of its own, and is fed from this one. */
    gait_path style;
    gait_text recorded;
    size_t at;
    gait_input input;
    double rate, time; /* of the recorded ticks */
    uint64_t check;    /* of the last one taken in */
};

static bool has_other_style(const gait_replay *replay)
{
    return replay->style.text[0] != '\0';
}

static gait_replay_step fail(gait_replay *replay, const gait_error *why, gait_error *error)
{
    replay->failed = true;
    gait_error_set(error, GAIT_ERROR_FILE, "%s: at tick %" PRIu64 ": %s", replay->path.text,
                   gait_game_ticks(replay->game), why->message);
    gait_history_recover(&replay->game->history);
    return GAIT_REPLAY_FAILED;
}

/* ---- As recorded ---- */

/* Runs records up to the next tick, or only its hashes. `agrees` is cleared if one does not. */
static bool replay_edits(gait_replay *replay, bool only_hashes, bool *agrees, gait_error *error)
{
    gait_game *game = replay->game;
    gait_record record;
    while (gait_journal_read(&game->run.journal, game->history.cursor, &record) > 0 &&
           record.kind != GAIT_RECORD_TICK) {
        if (record.kind != GAIT_RECORD_HASH && only_hashes) break;
        if (!gait_history_replay_record(&game->history, &record, error)) return false;
        if (record.kind != GAIT_RECORD_HASH || replay->differs) continue;
        *agrees = *agrees && record.number == gait_sim_hash(game->run.sim);
        if (*agrees) replay->last_agreed = gait_game_ticks(game);
    }
    return true;
}

static gait_replay_step report_difference(gait_replay *replay, bool player_agrees,
                                          gait_error *error)
{
    uint64_t tick = gait_game_ticks(replay->game);
    replay->differs = true;
    if (replay->earlier_format) {
        gait_error_set(error, GAIT_OK,
                       "%s: tick %" PRIu64 " is the first that differs: an earlier Gait made this "
                       "recording, and %s",
                       replay->path.text, tick,
                       replay->game->history.forgiven_ticks > 0
                           ? "a script fails there in this one"
                           : "this one moves the player otherwise");
        return GAIT_REPLAY_OUTDATED;
    }
    if (!player_agrees || replay->last_agreed + 1 >= tick) {
        gait_error_set(error, GAIT_ERROR_FILE, "%s: tick %" PRIu64 " is the first that differs: %s",
                       replay->path.text, tick,
                       player_agrees ? "the state's hash is another"
                                     : "the player moved otherwise");
    } else {
        gait_error_set(error, GAIT_ERROR_FILE,
                       "%s: tick %" PRIu64
                       " is the first that is known to differ: the player moved "
                       "as recorded, but the whole state last agreed at tick %" PRIu64,
                       replay->path.text, tick, replay->last_agreed);
    }
    return GAIT_REPLAY_DIFFERS;
}

static gait_replay_step tick_as_recorded(gait_replay *replay, gait_error *error)
{
    gait_game *game = replay->game;
    if (game->history.cursor == gait_journal_end(&game->run.journal)) return GAIT_REPLAY_ENDED;
    gait_record record;
    gait_error why;
    if (!gait_history_replay_record(&game->history, &record, &why))
        return fail(replay, &why, error);
    bool player_agrees =
        record.number == gait_run_check(&game->run) && game->history.forgiven_ticks == 0;
    bool agrees = player_agrees;
    bool is_new = gait_game_ticks(game) > game->history.last_tick;

    if (!replay_edits(replay, true, &agrees, &why)) return fail(replay, &why, error);
    if (is_new) gait_history_after_tick(&game->history);
    uint64_t loads = game->run.loads;
    if (!replay_edits(replay, false, &agrees, &why)) return fail(replay, &why, error);
    if (is_new) gait_history_after_edit(&game->history, loads);
    return agrees || replay->differs ? GAIT_REPLAY_TICKED
                                     : report_difference(replay, player_agrees, error);
}

/* ---- Under another style ---- */

static bool belongs_to_style(const gait_replay *replay, const gait_record *record)
{
    bool is_source = record->kind == GAIT_RECORD_SOURCE || record->kind == GAIT_RECORD_FORGET;
    return record->kind == GAIT_RECORD_STYLE || record->kind == GAIT_RECORD_TUNE ||
           record->kind == GAIT_RECORD_FIX_RATE || record->kind == GAIT_RECORD_STOP_TASK ||
           record->kind == GAIT_RECORD_HASH ||
           (is_source && strcmp(record->script, replay->style.text) == 0);
}

static size_t peek(const gait_replay *replay, gait_record *record)
{
    const gait_text *recorded = &replay->recorded;
    return gait_record_read(recorded->bytes + replay->at, recorded->size - replay->at, record);
}

/* Makes a recorded source one of the latest, so that resimulating runs it and not the disk's. */
static bool adopt_source(gait_game *game, const gait_record *record, gait_error *error)
{
    if (record->kind == GAIT_RECORD_FORGET)
        gait_script_map_remove(&game->files.latest, record->script, NULL);
    if (record->kind != GAIT_RECORD_SOURCE) return true;
    const gait_script_entry *entry =
        gait_script_map_find(&game->run.state->sources.used, record->script, record->name);
    gait_script_entry mark = {record->script, "", "", "", 0, 0};
    return gait_script_map_put(&game->files.latest, *entry, error) &&
           gait_script_map_put(&game->files.recorded, mark, error);
}

static bool do_recorded_edit(gait_replay *replay, const gait_record *record, gait_error *error)
{
    gait_record source;
    for (size_t length; record->kind == GAIT_RECORD_CALL && (length = peek(replay, &source)) > 0 &&
                        source.kind == GAIT_RECORD_SOURCE;) {
        replay->at += length;
        if (!do_recorded_edit(replay, &source, error)) return false;
    }
    if (record->kind == GAIT_RECORD_RATE) {
        replay->rate = gait_double_from_bits(record->number);
        return gait_rate_check(replay->rate, NULL) ||
               gait_fail(error, GAIT_ERROR_FILE, "damaged: its tick rate is out of range");
    }
    return belongs_to_style(replay, record) ||
           (gait_run_add_edit(&replay->game->run, *record, error) &&
            adopt_source(replay->game, record, error));
}

/* Takes in the recorded ticks that start before `time`. Presses queue up, so none is lost. */
static bool feed_until(gait_replay *replay, double time, gait_error *error)
{
    gait_game *game = replay->game;
    gait_record record;
    uint64_t loads = game->run.loads;
    for (size_t length; (length = peek(replay, &record)) > 0;) {
        if (replay->time > time - 1e-9 && (record.kind == GAIT_RECORD_TICK || time > 0.0)) break;
        replay->at += length;
        if (record.kind != GAIT_RECORD_TICK) {
            if (!do_recorded_edit(replay, &record, error)) return false;
            continue;
        }
        if (!gait_input_decode(gait_sim_actions(game->run.sim), &record, &replay->input, error))
            return false;
        for (int action = 0; action < gait_sim_actions(game->run.sim)->count; action++) {
            gait_input_press(&game->input, action, replay->input.down & gait_action_bit(action));
        }
        replay->time += 1.0 / replay->rate;
        replay->check = record.number;
    }
    gait_history_after_edit(&game->history, loads);
    return true;
}

/* Only the player's motion can be compared: the rest of the state is the style's own. */
static void compare_motion(gait_replay *replay)
{
    const gait_game *game = replay->game;
    bool same_rate = gait_game_rate(game) == replay->rate;
    if (replay->about.strayed_at > 0 || (same_rate && replay->check == gait_run_check(&game->run)))
        return;
    replay->about.strayed_at = gait_game_ticks(game);
    replay->about.strayed_by_rate = !same_rate;
}

static gait_replay_step tick_resampled(gait_replay *replay, gait_error *error)
{
    gait_game *game = replay->game;
    if (gait_history_is_past(&game->history)) {
        gait_timeline_seek(&game->history, gait_game_ticks(game) + 1);
        return GAIT_REPLAY_TICKED;
    }
    gait_edit_resume(&game->history);
    double now = gait_game_time(game);
    gait_error why;
    if (!feed_until(replay, now + 1.0 / gait_game_rate(game), &why))
        return fail(replay, &why, error);
    if (replay->time <= now + 1e-9 && !game->input.waiting) return GAIT_REPLAY_ENDED;

    gait_input input = replay->input;
    input.down = gait_input_take(&game->input);
    if (gait_history_add_tick(&game->history, input, false)) {
        compare_motion(replay);
        return GAIT_REPLAY_TICKED;
    }
    gait_error_set(&why, GAIT_ERROR_SCRIPT, "%s", game->problems.kinds[GAIT_PROBLEM_TICK].message);
    return fail(replay, &why, error);
}

gait_replay_step gait_replay_tick(gait_replay *replay, gait_error *error)
{
    gait_game *game = replay->game;
    if (replay->failed) {
        gait_error_set(error, GAIT_ERROR_FILE, "%s: it cannot go on", replay->path.text);
        return GAIT_REPLAY_FAILED;
    }
    gait_replay_step step =
        has_other_style(replay) ? tick_resampled(replay, error) : tick_as_recorded(replay, error);
    if (!has_other_style(replay)) game->history.past = true;
    if (step == GAIT_REPLAY_ENDED || step == GAIT_REPLAY_FAILED) return step;
    gait_viewer_follow_player(game->viewer);
    gait_game_view(game)->pitch = game->run.state->input.pitch;
    gait_input_move(&game->input, game->run.state->input.move_x, game->run.state->input.move_y);
    return step;
}

/* ---- Opening ---- */

static bool read_recording(gait_replay *replay, gait_error *error)
{
    gait_text file = {0}, *recorded = &replay->recorded;
    gait_recording_info info = {0};
    bool read =
        gait_file_read(replay->path.text, GAIT_RECORDING_LIMIT, &file, error) &&
        gait_recording_parse(replay->path.text, file.bytes, file.size, recorded, &info, error);
    replay->about.cut_short = info.cut_short;
    replay->earlier_format = info.earlier_format;
    gait_text_free(&file);
    gait_record record;
    for (size_t at = 0; read && at < recorded->size;) {
        at += gait_record_read(recorded->bytes + at, recorded->size - at, &record);
        replay->about.ticks += record.kind == GAIT_RECORD_TICK;
    }
    return read;
}

static bool begin(gait_replay *replay, gait_error *error)
{
    gait_game *game = replay->game;
    game->files.recording = replay->path.text;
    bool begun, agrees = true;
    if (has_other_style(replay)) {
        gait_record style = {.kind = GAIT_RECORD_STYLE, .script = replay->style.text};
        if (!gait_run_add_edit(&game->run, style, error)) return false;
        begun = feed_until(replay, 0.0, error);
    } else {
        game->run.journal.recent = replay->recorded;
        replay->recorded = (gait_text){0};
        game->history.forgiving = replay->earlier_format;
        game->history.read_only = game->run.loader.replaying = game->history.past = true;
        begun = replay_edits(replay, false, &agrees, error);
        if (begun) gait_history_after_edit(&game->history, 0);
    }
    if (begun && gait_run_has_begun(&game->run)) return true;
    return gait_fail(error, GAIT_ERROR_FILE, "%s: %s", replay->path.text,
                     begun ? "damaged: it ends before the run starts" : error->message);
}

static bool open_replay(gait_replay *replay, const gait_replay_desc *desc, gait_error *error)
{
    gait_path camera;
    if (!gait_path_format(&replay->path, "%s", desc->path)) {
        return gait_fail(error, GAIT_ERROR_FILE, "the recording's path is too long");
    }
    if ((desc->style &&
         !gait_catalog_resolve(GAIT_ENTRY_STYLE, desc->style, &replay->style, error)) ||
        (desc->camera && !gait_catalog_resolve(GAIT_ENTRY_CAMERA, desc->camera, &camera, error)) ||
        !read_recording(replay, error)) {
        return false;
    }
    replay->rate = GAIT_DEFAULT_RATE;
    replay->game = gait_game_create_empty(&(gait_game_desc){.beside = desc->beside}, error);
    if (!replay->game || !begin(replay, error)) return false;
    gait_viewer_follow_player(replay->game->viewer);
    /* Otherwise the first frame loads it, and verifying needs none. */
    return !desc->camera || gait_game_update_camera(replay->game, camera.text, error);
}

gait_replay *gait_replay_open(const gait_replay_desc *desc, gait_error *error)
{
    gait_replay *replay = gait_allocate(NULL, sizeof *replay);
    gait_error why = {GAIT_ERROR_MEMORY, "out of memory"};
    if (replay && open_replay(replay, desc, &why)) return replay;
    if (error) *error = why;
    gait_replay_close(replay);
    return NULL;
}

void gait_replay_close(gait_replay *replay)
{
    if (!replay) return;
    gait_game_destroy(replay->game);
    gait_text_free(&replay->recorded);
    gait_free(NULL, replay, sizeof *replay);
}

gait_game *gait_replay_game(gait_replay *replay)
{
    return replay->game;
}

gait_replay_info gait_replay_about(const gait_replay *replay)
{
    return replay->about;
}
