/* Starting, the loop, and stopping. */
#include "app/state.h"

#include "app/input/tour.h"
#include "game/lua/game.h"
#include <signal.h>

static const double FIXED_DT = 1.0 / 60.0;

static const double SHORTEST_FRAME = 1.0 / 1000.0, MINIMISED_FRAME = 1.0 / 30.0;

static volatile sig_atomic_t interrupted;

/* Ends the game in good order, so that a recording is finished. A second signal ends it at once. */
static void on_interrupt(int number)
{
    interrupted = 1;
    signal(number, SIG_DFL);
}

bool gait_app_should_quit(const gait_app *app)
{
    const gait_window *window = app->display.window;
    return app->quit || interrupted || (window && gait_window_should_close(window));
}

void gait_app_complain(gait_app *app, const gait_error *error)
{
    gait_toast_add(&app->toasts, GAIT_TOAST_TROUBLE, "%s", error->message);
}

typedef struct {
    gait_app *app;
    gait_error *error;
} creation;

static void create_game(void *user)
{
    gait_app *app = ((creation *)user)->app;
    gait_error *error = ((creation *)user)->error;
    gait_game_desc desc = app->options->game;
    desc.api = gait_api_for_games();
    if (app->options->recording) {
        gait_replay_desc replay = {desc.api, app->options->recording, desc.style, desc.camera};
        app->replay = gait_replay_open(&replay, error);
        app->game = app->replay ? gait_replay_game(app->replay) : NULL;
        return;
    }
    desc.default_level = "playground";
    desc.wait_for_fix = app->last_frame == 0 && gait_has_display();
    desc.progress = gait_app_hear_progress;
    desc.progress_user = app;
    app->game = gait_game_create(&desc, error);
}

static bool open_files(gait_app *app, gait_error *error)
{
    const gait_app_options *options = app->options;
    return (!options->ghost || gait_ghost_open(&app->ghost, options->ghost, 0.0, error)) &&
           (!options->trace || gait_trace_open(&app->trace, options->trace, error)) &&
           (!options->record || gait_game_record(app->game, options->record, error));
}

static bool start(gait_app *app, gait_error *error)
{
    const gait_app_options *options = app->options;
    gait_app_load_preferences(app);

    /* The game comes first, so that a slip on the command line flashes no window. */
    const char *name = options->recording ? options->recording : options->game.level;
    gait_app_load(app, name ? name : "the level", create_game, &(creation){app, error});
    if (!app->game) return false;

    app->scene_builder = gait_draw_list_builder_create(error);
    if (!app->scene_builder) return false;
    const char *model = options->game.model;
    if (model && !gait_draw_list_builder_set_model(app->scene_builder, model, error)) return false;
    if (!gait_app_open_display(app, error) || !open_files(app, error)) return false;

    app->tuner.game = app->game;
    app->tuner.toasts = &app->toasts;
    app->input.has_mouse = !options->tour && !app->replay;
    if (app->replay && gait_replay_about(app->replay).cut_short) {
        gait_toast_add(&app->toasts, GAIT_TOAST_NEWS, "This recording was cut short");
    }
    return true;
}

/* Vsync does not always hold a loop back: not while minimised, nor on every driver. */
static double shortest_frame(const gait_app *app)
{
    if (app->last_frame) return FIXED_DT;
    if (app->display.size.width == 0) return MINIMISED_FRAME;
    if (gait_app_setting(app, GAIT_SETTING_VSYNC) == 0.0) return SHORTEST_FRAME;
    return 0.75 / gait_window_refresh_rate(app->display.window);
}

static void play(gait_app *app)
{
    double before = gait_clock();
    while (!gait_app_should_quit(app)) {
        double now = gait_clock();
        gait_app_frame(app, app->last_frame ? FIXED_DT : now - before);
        before = now;
        if (app->frame == app->last_frame) return;
        if (!app->display.window) continue;

        double spare = now + shortest_frame(app) - gait_clock();
        if (spare > 0.0) gait_sleep(spare);
    }
}

static bool finish(gait_app *app, gait_error *error)
{
    gait_app_save_preferences(app);
    if (app->options->record && !app->recording_failed &&
        !gait_game_stop_recording(app->game, error)) {
        return false;
    }
    if (gait_app_problem(app) || app->shader_problem.status != GAIT_OK) {
        return gait_fail(error, GAIT_ERROR_SCRIPT, "%s", "");
    }
    return !app->failed || gait_fail(error, GAIT_ERROR_FILE, "%s", "");
}

void gait_app_close(gait_app *app)
{
    gait_app_close_display(app);
    gait_feel_section_free(&app->feel);
    gait_draw_list_builder_destroy(app->scene_builder);
    gait_trace_close(&app->trace);
    gait_ghost_close(&app->ghost);
    if (!app->replay) gait_game_destroy(app->game);
    gait_replay_close(app->replay);
    gait_rewind_free(&app->clock.rewind);
    gait_catalog_free(&app->library.catalog);
    gait_array_free(NULL, &app->input.waiting);
    gait_devices_free(&app->input.devices);
    gait_free(NULL, app, sizeof *app);
}

gait_app *gait_app_open(const gait_app_options *options, gait_error *error)
{
    gait_app *app = gait_allocate(NULL, sizeof *app);
    if (!app) {
        gait_fail_memory(error);
        return NULL;
    }
    app->options = options;
    app->hud_hidden = options->hides_hud;
    app->toasts.echo = options->report;
    app->last_frame = options->tour && !options->frames ? gait_tour_frames() : options->frames;
    if (start(app, error)) return app;
    gait_app_close(app);
    return NULL;
}

bool gait_app_run(const gait_app_options *options, gait_error *error)
{
    signal(SIGINT, on_interrupt);
    signal(SIGTERM, on_interrupt);
    gait_app *app = gait_app_open(options, error);
    if (!app) return false;
    play(app);
    bool ok = finish(app, error);
    gait_app_close(app);
    return ok;
}
