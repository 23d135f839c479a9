#include "app/workbench/time/playback.h"

#include "app/workbench/time/pace.h"
#include "game/game.h"

static const double SPEEDS[] = {1.0, 0.5, 0.25, 0.1};
static const double REWIND_SPEED = 2.0;

/* Slow ticks may take this much of a frame. Past it the game slows, and the window stays alive. */
static const double TICKING_SECONDS = 0.1;

void gait_playback_free(gait_playback *playback)
{
    gait_rewind_free(&playback->rewind);
}

void gait_playback_cycle_speed(gait_playback *playback)
{
    playback->slowness = (playback->slowness + 1) % GAIT_COUNT(SPEEDS);
}

double gait_playback_speed(const gait_playback *playback)
{
    return SPEEDS[playback->slowness];
}

const gait_problem *gait_playback_problem(const gait_playback *playback)
{
    const gait_problem *problem = gait_game_problem(playback->session->game);
    const gait_rewind *rewind = &playback->rewind;
    return !problem && playback->paused && rewind->failed ? &rewind->failure : problem;
}

static bool is_in_the_past(gait_game *game)
{
    return gait_game_ticks(game) < gait_timeline_of(gait_game_history(game)).last;
}

static bool seek_next(gait_game *game)
{
    uint64_t next = gait_game_ticks(game) + 1;
    gait_timeline_seek(gait_game_history(game), next);
    return gait_game_ticks(game) == next;
}

static bool tick(gait_playback *playback)
{
    gait_session *session = playback->session;
    if (session->replay && is_in_the_past(session->game)) return seek_next(session->game);
    if (!gait_session_tick(session)) return false;
    gait_controller_note_tick(playback->controller);
    return true;
}

void gait_playback_set_paused(gait_playback *playback, bool paused)
{
    playback->paused = paused;
    playback->looping = false;
    playback->owed = 1.0 - 1e-6; /* a pause shows the latest tick, and play goes on from there */
    if (paused) {
        gait_rewind_begin(&playback->rewind, playback->session->game);
    } else {
        gait_controller_resync(playback->controller);
    }
}

void gait_playback_seek(gait_playback *playback, uint64_t tick)
{
    gait_game *game = playback->session->game;
    playback->looping = false;
    if (tick != gait_game_ticks(game)) gait_timeline_seek(gait_game_history(game), tick);
}

/* In the past a step follows what was played. At the end it is a new tick, on the keys held. */
void gait_playback_step_on(gait_playback *playback)
{
    gait_game *game = playback->session->game;
    playback->looping = false;
    if (is_in_the_past(game)) {
        seek_next(game);
    } else if (tick(playback)) {
        gait_rewind_extend(&playback->rewind, game);
    }
}

void gait_playback_restart_if_over(gait_playback *playback)
{
    gait_game *game = playback->session->game;
    if (playback->session->replay_over && !is_in_the_past(game))
        gait_timeline_seek(gait_game_history(game), 0);
}

void gait_playback_start_stretch(gait_playback *playback)
{
    if (!playback->paused) return;
    gait_game *game = playback->session->game;
    uint64_t now = gait_game_ticks(game), to = playback->rewind.to;
    gait_rewind_choose(&playback->rewind, now,
                       to > now ? to : gait_timeline_of(gait_game_history(game)).last);
}

void gait_playback_end_stretch(gait_playback *playback)
{
    if (!playback->paused) return;
    gait_game *game = playback->session->game;
    uint64_t now = gait_game_ticks(game), from = playback->rewind.from;
    gait_rewind_choose(&playback->rewind,
                       from < now ? from : gait_timeline_of(gait_game_history(game)).first, now);
}

/* False if a tick could not run. */
static bool run_ticks(gait_playback *playback, int due)
{
    double deadline = gait_clock() + TICKING_SECONDS;
    for (int i = 0; i < due; i++) {
        if (!tick(playback)) {
            gait_controller_resync(playback->controller);
            return false;
        }
        if (!playback->session->desc.unattended && gait_clock() > deadline) break;
    }
    return true;
}

static void run_loop(gait_game *game, const gait_rewind *rewind, int due)
{
    for (int i = 0; i < due; i++) {
        uint64_t now = gait_game_ticks(game);
        bool inside = now >= rewind->from && now < gait_rewind_end(rewind);
        if (!inside || !seek_next(game)) gait_timeline_seek(gait_game_history(game), rewind->from);
    }
}

static void run_backward(gait_game *game, int due)
{
    uint64_t now = gait_game_ticks(game);
    if (due > 0)
        gait_timeline_seek(gait_game_history(game), now > (uint64_t)due ? now - (uint64_t)due : 0);
}

bool gait_playback_advance(gait_playback *playback, double dt, bool frozen)
{
    gait_game *game = playback->session->game;
    gait_controller *controller = playback->controller;
    bool was_rewinding = playback->rewinding;
    playback->rewinding =
        !frozen && gait_controller_is_held(controller, GAIT_CONTROL_TOOL, GAIT_TOOL_REWIND);
    bool standing = frozen || (playback->paused && !playback->looping && !playback->rewinding);
    if (standing || was_rewinding) gait_controller_resync(controller);

    double seconds =
        standing ? 0.0 : gait_min(dt, GAIT_LONGEST_FRAME) * gait_playback_speed(playback);
    double rate = gait_game_rate(game) * (playback->rewinding ? REWIND_SPEED : 1.0);
    int due = gait_pace_ticks(&playback->owed, seconds, rate);

    bool passing = !standing && !playback->rewinding, stopped = false;
    if (playback->rewinding) {
        playback->looping = false;
        run_backward(game, due);
    } else if (playback->paused) {
        run_loop(game, &playback->rewind, due);
    } else if (!standing) {
        stopped = !run_ticks(playback, due);
        passing = !stopped && !gait_game_is_stopped(game);
    }
    playback->blend = passing ? playback->owed : 1.0;

    /* Stepping and scrubbing move the figures' limbs too. */
    double time = gait_game_time(game);
    playback->dt = passing ? seconds : gait_min(fabs(time - playback->time), GAIT_LONGEST_FRAME);
    playback->time = time;
    return stopped && playback->session->replay_over;
}
