#include "app/workbench/time/rewind.h"

#include "base/math/vec3.h"
#include "game/game.h"

/* Long enough for a run-up and a jump. */
static const double STRETCH_SECONDS = 3.0;

/* Kept after the last movement, so that a longer jump has time to land. */
static const double TAIL_SECONDS = 1.0;

/* More than this after the stretch waits until it is sought, since running it could be felt. */
static const double MOST_FINISHED_SECONDS = 15.0, RESTING_SECONDS = 0.25;

static void take_trails(gait_rewind *rewind, gait_game *game)
{
    gait_tick_range stretch = {rewind->from, rewind->to};
    gait_tuning *tuning = gait_game_tuning(game);
    gait_pin_take_part(&rewind->before, &rewind->played, tuning, stretch);
    gait_pin_take(&rewind->now, tuning, stretch);
    rewind->moved = false;
}

static bool is_joined(const gait_trail *trail, uint64_t tick)
{
    return tick > trail->first && !gait_trail_sample(trail, tick)->teleported;
}

static bool moved_at(const gait_trail *trail, uint64_t tick)
{
    const gait_sample *sample = gait_trail_sample(trail, tick);
    return is_joined(trail, tick) && v3_distance(sample->position, sample[-1].position) > 1e-4;
}

/* People miss a jump, stand or respawn, and only then find the pause key. */
static void choose_last_movement(gait_rewind *rewind, uint64_t now, double rate)
{
    const gait_trail *trail = &rewind->played.trail;
    uint64_t moved = now;
    while (moved > trail->first && !moved_at(trail, moved)) moved--;
    if (moved == trail->first) moved = now;

    uint64_t earliest = (uint64_t)gait_max((double)moved - STRETCH_SECONDS * rate, 0.0);
    uint64_t latest = moved + (uint64_t)(TAIL_SECONDS * rate);
    uint64_t from = moved, to = moved;
    while (from > earliest && is_joined(trail, from)) from--;
    while (to < now && to < latest && is_joined(trail, to + 1)) to++;
    rewind->from = from;
    rewind->to = to;
}

void gait_rewind_begin(gait_rewind *rewind, gait_game *game)
{
    uint64_t now = gait_game_ticks(game);
    gait_timeline reach = gait_timeline_of(gait_game_history(game));
    gait_pin_take(&rewind->played, gait_game_tuning(game),
                  (gait_tick_range){reach.first, reach.last});
    rewind->edited = rewind->stale = rewind->failed = false;
    rewind->unfinished = 0.0;
    rewind->from = rewind->to = now;
    if (gait_trail_sample(&rewind->played.trail, now))
        choose_last_movement(rewind, now, gait_game_rate(game));
    take_trails(rewind, game);
}

void gait_rewind_extend(gait_rewind *rewind, gait_game *game)
{
    gait_trail *played = &rewind->played.trail;
    uint64_t next = played->first + played->samples.count, now = gait_game_ticks(game);
    gait_trail_copy(played, &gait_game_history(game)->trail, (gait_tick_range){next, now});
    if (rewind->to + 1 >= next) gait_rewind_choose(rewind, rewind->from, now);
}

void gait_rewind_choose(gait_rewind *rewind, uint64_t from, uint64_t to)
{
    if (from == rewind->from && to == rewind->to) return;
    rewind->from = from;
    rewind->to = to;
    rewind->moved = true;
    rewind->stale = rewind->edited;
}

void gait_rewind_note_edit(gait_rewind *rewind)
{
    rewind->edited = rewind->stale = true;
}

/* `ran` is what a resimulation of the stretch has just returned. */
static bool take_outcome(gait_rewind *rewind, gait_game *game, bool ran)
{
    const gait_problem *problem = gait_game_problem(game);
    rewind->stale = false;
    rewind->failed = !ran && problem;
    if (rewind->failed) rewind->failure = *problem;
    rewind->unfinished = ran ? RESTING_SECONDS : 0.0;
    take_trails(rewind, game);
    return ran || rewind->failed;
}

bool gait_rewind_update(gait_rewind *rewind, gait_game *game, gait_error *error)
{
    if (!rewind->stale && rewind->moved) take_trails(rewind, game);
    if (!rewind->stale) return true;
    gait_history *history = gait_game_history(game);
    return take_outcome(rewind, game,
                        gait_timeline_resimulate(history, rewind->from, rewind->to, error));
}

/* A press that is far from the stretch gets one of its own. */
static void cover_press(gait_rewind *rewind, gait_game *game, gait_press_move move)
{
    const gait_history *history = gait_game_history(game);
    gait_timeline reach = gait_timeline_of(history);
    uint64_t tail = (uint64_t)(TAIL_SECONDS * gait_game_rate(game));
    uint64_t from = gait_press_move_start(history, move), to = move.to.last;
    if (move.from.last + tail < rewind->from || move.from.first > rewind->to + tail) {
        rewind->from = from > reach.first + tail ? from - tail : reach.first;
        rewind->to = to + 2 * tail;
    }
    if (from < rewind->from) rewind->from = from;
    if (to > rewind->to) rewind->to = to + tail;
    if (rewind->to > reach.last) rewind->to = reach.last;
}

bool gait_rewind_move_press(gait_rewind *rewind, gait_game *game, gait_press_move move,
                            gait_error *error)
{
    gait_history *history = gait_game_history(game);
    if (!gait_press_check(history, move, error)) return false;
    cover_press(rewind, game, move);
    rewind->edited = true;
    return take_outcome(rewind, game,
                        gait_timeline_move_press(history, move, rewind->from, rewind->to, error));
}

void gait_rewind_finish(gait_rewind *rewind, gait_game *game, double dt)
{
    if (rewind->unfinished == 0.0) return;
    rewind->unfinished = gait_max(rewind->unfinished - dt, 0.0);
    gait_history *history = gait_game_history(game);
    if (rewind->unfinished == 0.0 &&
        (double)history->redo.ticks <= MOST_FINISHED_SECONDS * gait_game_rate(game)) {
        gait_timeline_run_waiting(history);
    }
}

uint64_t gait_rewind_end(const gait_rewind *rewind)
{
    size_t count = rewind->now.trail.samples.count;
    return rewind->failed && count > 0 ? rewind->now.trail.first + count - 1 : rewind->to;
}

void gait_rewind_free(gait_rewind *rewind)
{
    gait_pin_free(&rewind->played);
    gait_pin_free(&rewind->before);
    gait_pin_free(&rewind->now);
}
