#include "app/workbench/rewind.h"

#include "base/math/vec3.h"
#include "game/game.h"

/* Long enough for a run-up and a jump. */
static const double STRETCH_SECONDS = 3.0;

/* Kept after the last movement, so that a longer jump has time to land. */
static const double TAIL_SECONDS = 1.0;

static const gait_srgba PLAYED_COLOR = {0.16f, 0.66f, 1.0f, 1.0f};
static const gait_srgba REDONE_COLOR = {1.0f, 0.6f, 0.08f, 1.0f};

static gait_trail_point point_of(const gait_sample *sample)
{
    return (gait_trail_point){sample->position, sample->grounded, sample->teleported};
}

static void copy_new_ticks(gait_rewind *rewind, gait_game *game)
{
    const gait_sample *sample;
    while ((sample = gait_game_sample(game, rewind->first + rewind->played.count))) {
        if (!gait_array_push(NULL, &rewind->played, point_of(sample))) return;
    }
}

static const gait_trail_point *played_at(const gait_rewind *rewind, uint64_t tick)
{
    return &rewind->played.items[tick - rewind->first];
}

static bool moved_at(const gait_rewind *rewind, uint64_t tick)
{
    const gait_trail_point *point = played_at(rewind, tick);
    return !point->teleported && v3_distance(point->position, point[-1].position) > 1e-4;
}

/* People miss a jump, stand or respawn, and only then find the pause key. */
static void choose_last_movement(gait_rewind *rewind, uint64_t now, double rate)
{
    uint64_t moved = now;
    while (moved > rewind->first && !moved_at(rewind, moved)) moved--;
    if (moved == rewind->first) moved = now;

    uint64_t earliest = (uint64_t)gait_max((double)moved - STRETCH_SECONDS * rate, 0.0);
    uint64_t latest = moved + (uint64_t)(TAIL_SECONDS * rate);
    uint64_t from = moved, to = moved;
    while (from > rewind->first && from > earliest && !played_at(rewind, from)->teleported) from--;
    while (to < now && to < latest && !played_at(rewind, to + 1)->teleported) to++;
    rewind->from = from;
    rewind->to = to;
}

void gait_rewind_begin(gait_rewind *rewind, gait_game *game)
{
    uint64_t now = gait_game_ticks(game);
    rewind->first = gait_timeline_of(gait_game_history(game)).first;
    while (rewind->first < now && !gait_game_sample(game, rewind->first)) rewind->first++;
    rewind->played.count = rewind->redone.count = 0;
    rewind->edited = rewind->stale = rewind->failed = false;
    rewind->from = rewind->to = now;
    copy_new_ticks(rewind, game);
    if (now < rewind->first + rewind->played.count) {
        choose_last_movement(rewind, now, gait_game_rate(game));
    }
}

void gait_rewind_extend(gait_rewind *rewind, gait_game *game)
{
    bool reached_end = rewind->to + 1 >= rewind->first + rewind->played.count;
    copy_new_ticks(rewind, game);
    if (reached_end) gait_rewind_choose(rewind, rewind->from, gait_game_ticks(game));
}

void gait_rewind_choose(gait_rewind *rewind, uint64_t from, uint64_t to)
{
    if (from == rewind->from && to == rewind->to) return;
    rewind->from = from;
    rewind->to = to;
    rewind->stale = rewind->edited;
}

void gait_rewind_note_edit(gait_rewind *rewind)
{
    rewind->edited = rewind->stale = true;
}

bool gait_rewind_update(gait_rewind *rewind, gait_game *game, gait_error *error)
{
    if (!rewind->stale) return true;
    rewind->stale = false;
    bool ran = gait_timeline_resimulate(gait_game_history(game), rewind->from, rewind->to, error);
    const gait_problem *problem = gait_game_problem(game);
    rewind->failed = !ran && problem;
    if (rewind->failed) rewind->failure = *problem;

    rewind->redone.count = 0;
    for (uint64_t tick = rewind->from; tick <= rewind->to; tick++) {
        const gait_sample *sample = gait_game_sample(game, tick);
        if (sample && !gait_array_push(NULL, &rewind->redone, point_of(sample))) break;
    }
    return ran || rewind->failed;
}

uint64_t gait_rewind_end(const gait_rewind *rewind)
{
    bool cut_short = rewind->failed && rewind->redone.count > 0;
    return cut_short ? rewind->from + rewind->redone.count - 1 : rewind->to;
}

size_t gait_rewind_trails(const gait_rewind *rewind, gait_draw_trail trails[2])
{
    uint64_t from = rewind->from > rewind->first ? rewind->from : rewind->first;
    uint64_t end = rewind->first + rewind->played.count;
    if (rewind->to < end) end = rewind->to + 1;
    if (from >= end) return 0;

    trails[0] = (gait_draw_trail){played_at(rewind, from), (size_t)(end - from), PLAYED_COLOR};
    trails[1] = (gait_draw_trail){rewind->redone.items, rewind->redone.count, REDONE_COLOR};
    return rewind->redone.count > 0 ? 2 : 1;
}

void gait_rewind_free(gait_rewind *rewind)
{
    gait_array_free(NULL, &rewind->played);
    gait_array_free(NULL, &rewind->redone);
}
