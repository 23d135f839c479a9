/* Game time: ticking, pausing, stepping, slow motion, rewinding and looping. */
#include "app/state.h"

#include "app/workbench/pace.h"

static const double SPEEDS[] = {1.0, 0.5, 0.25, 0.1};
static const double REWIND_SPEED = 2.0;

/* Slow ticks may take this much of a frame. Past it the game slows, and the window stays alive. */
static const double TICKING_SECONDS = 0.1;

double gait_app_speed(const gait_app *app)
{
    return SPEEDS[app->clock.slowness];
}

const gait_problem *gait_app_problem(const gait_app *app)
{
    const gait_problem *problem = gait_game_problem(app->game);
    const gait_rewind *rewind = &app->clock.rewind;
    return !problem && app->clock.paused && rewind->failed ? &rewind->failure : problem;
}

static bool is_in_the_past(const gait_game *game)
{
    return gait_game_ticks(game) < gait_game_timeline(game).last;
}

static bool seek_next(gait_game *game)
{
    uint64_t next = gait_game_ticks(game) + 1;
    gait_game_seek(game, next);
    return gait_game_ticks(game) == next;
}

static bool tick_replay(gait_app *app)
{
    if (app->clock.replay_over) return false;
    gait_error error;
    gait_replay_step step = gait_replay_tick(app->replay, &error);
    if (step == GAIT_REPLAY_DIFFERS || step == GAIT_REPLAY_FAILED) {
        gait_app_complain(app, &error);
        app->failed = true;
    }
    if (step == GAIT_REPLAY_OUTDATED) gait_app_complain(app, &error);
    if (step == GAIT_REPLAY_ENDED) {
        gait_toast_add(&app->toasts, GAIT_TOAST_NEWS, "The recording ends here");
    }
    app->clock.replay_over = step == GAIT_REPLAY_ENDED || step == GAIT_REPLAY_FAILED;
    return !app->clock.replay_over;
}

static bool tick(gait_app *app)
{
    if (app->replay && is_in_the_past(app->game)) return seek_next(app->game);
    if (!(app->replay ? tick_replay(app) : gait_game_tick(app->game))) return false;
    gait_app_note_tick(app);

    gait_error error;
    if (!gait_trace_write(&app->trace, app->game, &error)) {
        gait_app_complain(app, &error);
        app->failed = true;
    }
    return true;
}

static void frame_trail(gait_app *app)
{
    gait_draw_trail trails[2] = {0};
    size_t count = app->clock.paused ? gait_rewind_trails(&app->clock.rewind, trails) : 0;
    gait_free_camera_frame(&app->free_camera, app->game, trails[count == 2]);
}

void gait_app_set_paused(gait_app *app, bool paused)
{
    gait_app_clock *clock = &app->clock;
    if (clock->paused == paused) return;
    clock->paused = paused;
    clock->looping = false;
    clock->owed = 1.0 - 1e-6; /* a pause shows the latest tick, and play goes on from there */
    app->input.has_mouse = !paused && !app->replay && !app->menu.open;
    if (paused) {
        gait_rewind_begin(&clock->rewind, app->game);
        clock->tuner_revision = app->tuner.revision;
        return;
    }
    app->free_camera.on = false;
    if (app->panel_opened_by_pause) app->panel_open = app->panel_opened_by_pause = false;
    gait_app_resync_input(app);
}

static void open_workbench(gait_app *app)
{
    if (app->clock.paused) return;
    gait_app_set_paused(app, true);
    frame_trail(app);
    app->panel_opened_by_pause = !app->panel_open;
    app->panel_open = true;
}

static void toggle_pause(gait_app *app)
{
    if (!app->clock.paused) {
        open_workbench(app);
        return;
    }
    if (app->clock.replay_over && !is_in_the_past(app->game)) gait_game_seek(app->game, 0);
    gait_app_set_paused(app, false);
}

static void seek(gait_app *app, uint64_t to)
{
    gait_app_set_paused(app, true);
    app->clock.looping = false;
    if (to != gait_game_ticks(app->game)) gait_game_seek(app->game, to);
}

/* In the past a step follows what was played. At the end it is a new tick, on the keys held. */
static void step_on(gait_app *app)
{
    uint64_t now = gait_game_ticks(app->game);
    bool past = is_in_the_past(app->game);
    seek(app, past ? now + 1 : now);
    if (!past && tick(app)) gait_rewind_extend(&app->clock.rewind, app->game);
}

static void cycle_speed(gait_app *app)
{
    app->clock.slowness = (app->clock.slowness + 1) % GAIT_COUNT(SPEEDS);
    gait_toast_add(&app->toasts, GAIT_TOAST_NEWS, "Speed %g×", gait_app_speed(app));
}

static void toggle_free_camera(gait_app *app)
{
    if (app->free_camera.on) {
        app->free_camera.on = false;
        return;
    }
    if (!app->replay) gait_app_set_paused(app, true);
    frame_trail(app);
}

void gait_app_command_time(gait_app *app, gait_timeline_request request)
{
    uint64_t now = gait_game_ticks(app->game);
    switch (request.command) {
    case GAIT_TIMELINE_IDLE: break;
    case GAIT_TIMELINE_TOGGLE_PAUSE: toggle_pause(app); break;
    case GAIT_TIMELINE_STEP_BACK: seek(app, now > 0 ? now - 1 : 0); break;
    case GAIT_TIMELINE_STEP_ON: step_on(app); break;
    case GAIT_TIMELINE_SEEK: seek(app, request.tick); break;
    case GAIT_TIMELINE_CYCLE_SPEED: cycle_speed(app); break;
    case GAIT_TIMELINE_TOGGLE_CAMERA: toggle_free_camera(app); break;
    case GAIT_TIMELINE_STRETCH:
        gait_rewind_choose(&app->clock.rewind, request.from, request.to);
        break;
    case GAIT_TIMELINE_TOGGLE_LOOP:
        open_workbench(app);
        app->clock.looping = !app->clock.looping;
        break;
    }
}

/* Returns whether time is passing. */
static bool run_ticks(gait_app *app, int due)
{
    double deadline = gait_clock() + TICKING_SECONDS;
    for (int i = 0; i < due; i++) {
        if (!tick(app)) {
            gait_app_resync_input(app);
            if (app->clock.replay_over && app->last_frame == 0) open_workbench(app);
            return false;
        }
        if (app->last_frame == 0 && gait_clock() > deadline) break;
    }
    const gait_problem *problem = gait_game_problem(app->game);
    return !problem || !problem->pauses;
}

static void run_loop(gait_app *app, int due)
{
    const gait_rewind *rewind = &app->clock.rewind;
    for (int i = 0; i < due; i++) {
        uint64_t now = gait_game_ticks(app->game);
        bool inside = now >= rewind->from && now < gait_rewind_end(rewind);
        if (!inside || !seek_next(app->game)) gait_game_seek(app->game, rewind->from);
    }
}

static void run_backward(gait_app *app, int due)
{
    uint64_t now = gait_game_ticks(app->game);
    app->clock.looping = false;
    if (due > 0) gait_game_seek(app->game, now > (uint64_t)due ? now - (uint64_t)due : 0);
}

static void follow_edits(gait_app *app)
{
    gait_app_clock *clock = &app->clock;
    if (clock->tuner_revision != app->tuner.revision) gait_rewind_note_edit(&clock->rewind);
    clock->tuner_revision = app->tuner.revision;
    gait_error error;
    if (!gait_rewind_update(&clock->rewind, app->game, &error)) gait_app_complain(app, &error);
}

void gait_app_advance(gait_app *app, double dt)
{
    gait_app_clock *clock = &app->clock;
    if (clock->paused) follow_edits(app);

    bool was_rewinding = clock->rewinding;
    clock->rewinding =
        !app->menu.open && gait_app_is_held(app, GAIT_CONTROL_TOOL, GAIT_TOOL_REWIND);
    bool standing = app->menu.open || (clock->paused && !clock->looping && !clock->rewinding);
    if (standing || was_rewinding) gait_app_resync_input(app);

    double seconds = standing ? 0.0 : gait_min(dt, GAIT_LONGEST_FRAME) * gait_app_speed(app);
    double rate = gait_game_rate(app->game) * (clock->rewinding ? REWIND_SPEED : 1.0);
    int due = gait_pace_ticks(&clock->owed, seconds, rate);
    bool passing = !standing && !clock->rewinding;
    if (clock->rewinding) {
        run_backward(app, due);
    } else if (clock->paused) {
        run_loop(app, due);
    } else if (!standing) {
        passing = run_ticks(app, due);
    }
    clock->blend = passing ? clock->owed : 1.0;
    /* Stepping and scrubbing move the figures' limbs too. */
    double time = gait_game_time(app->game);
    clock->dt = passing ? seconds : gait_min(fabs(time - clock->time), GAIT_LONGEST_FRAME);
    clock->time = time;
}
