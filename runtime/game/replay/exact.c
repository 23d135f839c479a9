#include "game/replay/exact.h"

#include "game/replay/state.h"
#include "sim/hash.h"
#include <stdlib.h>
#include <string.h>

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

bool gait_replay_begin_exact(gait_replay *replay, gait_text journal, gait_error *error)
{
    gait_game *game = replay->game;
    game->run.journal.recent = journal;
    game->history.read_only = game->run.loader.replaying = game->history.past = true;
    game->history.has_path = replay->about.recording.has_path;
    if (!replay_edits(replay, false, &(bool){true}, error)) return false;
    gait_history_after_edit(&game->history, 0);
    return true;
}

/* A number that rises with each release. */
static unsigned long rank_of(const char *version)
{
    unsigned long rank = 0;
    for (int part = 0; part < 3; part++) {
        char *end;
        rank = rank * 1000 + strtoul(version, &end, 10);
        version = end + (*end == '.');
    }
    return rank;
}

static void explain_stray(const gait_replay *replay, const gait_record *tick, gait_text *cause)
{
    const gait_error *failure = &replay->game->history.failure;
    const char *made_by = replay->about.recording.made_by;
    if (strcmp(made_by, gait_version()) != 0) {
        gait_text_format(cause, "%s Gait made this recording, and in this one ",
                         rank_of(made_by) < rank_of(gait_version()) ? "an earlier" : "a later");
    }
    if (failure->status == GAIT_OK) gait_text_format(cause, "the player moved otherwise");
    if (failure->status != GAIT_OK) gait_text_format(cause, "a script fails: %s", failure->message);
    if (tick->placed) gait_text_format(cause, "; the path that it really took is shown");
}

static gait_replay_step report_difference(gait_replay *replay, const gait_record *record,
                                          gait_error *error)
{
    uint64_t tick = gait_game_ticks(replay->game);
    bool strayed = replay->game->history.strayed;
    replay->differs = true;
    gait_text cause = {0};
    if (strayed) explain_stray(replay, record, &cause);
    if (strayed || replay->last_agreed + 1 >= tick) {
        gait_error_set(error, GAIT_ERROR_FILE, "%s: tick %" PRIu64 " is the first that differs: %s",
                       replay->path.text, tick,
                       cause.bytes ? cause.bytes : "the state's hash is another");
    } else {
        gait_error_set(error, GAIT_ERROR_FILE,
                       "%s: tick %" PRIu64
                       " is the first that is known to differ: the player moved "
                       "as recorded, but the whole state last agreed at tick %" PRIu64,
                       replay->path.text, tick, replay->last_agreed);
    }
    gait_text_free(&cause);
    bool is_ours = strcmp(replay->about.recording.made_by, gait_version()) == 0;
    return is_ours ? GAIT_REPLAY_DIFFERS : GAIT_REPLAY_OUTDATED;
}

gait_replay_step gait_replay_tick_exact(gait_replay *replay, gait_error *error)
{
    gait_history *history = &replay->game->history;
    if (history->cursor == gait_journal_end(&history->run->journal)) return GAIT_REPLAY_ENDED;
    gait_record record;
    gait_error why;
    history->looks.replays_camera = true;
    bool ok = gait_history_replay_record(history, &record, &why);
    history->looks.replays_camera = false;
    bool agrees = !history->strayed, is_new = gait_game_ticks(replay->game) > history->last_tick;

    ok = ok && replay_edits(replay, true, &agrees, &why);
    if (ok && is_new) gait_history_after_tick(history);
    uint64_t loads = history->run->loads;
    if (!ok || !replay_edits(replay, false, &agrees, &why))
        return gait_replay_fail(replay, &why, error);
    if (is_new) gait_history_after_edit(history, loads);
    return agrees || replay->differs ? GAIT_REPLAY_TICKED
                                     : report_difference(replay, &record, error);
}

/* Only a difference within the stretch is worth reporting. */
bool gait_replay_lead_in_exact(gait_replay *replay, gait_error *error)
{
    while (gait_game_ticks(replay->game) < replay->about.recording.first_tick) {
        if (gait_replay_tick_exact(replay, error) == GAIT_REPLAY_FAILED) return false;
    }
    replay->differs = false;
    return true;
}
