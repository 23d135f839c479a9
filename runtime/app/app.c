#include "app/app.h"

#include "app/input/tour.h"
#include "app/outputs.h"

static void prepare_display(gait_app *app)
{
    const gait_app_options *options = app->options;
    app->toasts.echo = options->report;
    gait_preferences_load(&app->preferences, &app->toasts);
    app->display = (gait_display){.preferences = &app->preferences,
                                  .toasts = &app->toasts,
                                  .asked_width = options->width,
                                  .asked_height = options->height,
                                  .asked_quality = options->quality,
                                  .unattended = app->last_frame > 0,
                                  .windowless = options->video != NULL};
    app->loading.display = &app->display;
    app->loading.events = &app->events;
    app->loading.interrupted = options->interrupted;
}

static bool open_presenter(gait_app *app, gait_error *error)
{
    const gait_game_desc *game = &app->options->game;
    app->presenter = gait_presenter_create(error);
    if (!app->presenter) return false;
    if (app->options->has_model_yaw)
        gait_presenter_set_model_yaw(app->presenter, app->options->model_yaw);
    return !game->model ||
           gait_presenter_set_model(app->presenter, game->model, game->model_mod, error);
}

static void connect_parts(gait_app *app)
{
    app->library =
        (gait_library){.session = &app->session, .loading = &app->loading, .toasts = &app->toasts};
    app->controller = (gait_controller){.game = app->session.game,
                                        .bindings = &app->preferences.now.bindings,
                                        .toasts = &app->toasts,
                                        .spectating = app->session.replay != NULL,
                                        .wants_mouse = !app->options->tour};
    app->router = (gait_router){
        .events = &app->events, .controller = &app->controller, .toasts = &app->toasts};
    gait_workbench_start(&app->workbench, &app->session, &app->controller, &app->loading,
                         &app->toasts);
    gait_menu_start(&app->menu, &app->library, &app->preferences, &app->controller,
                    app->display.window, &app->toasts);
}

/* Nothing may ever be saved in these folders again, which is what clears any other. */
static void clear_drafts(const gait_app *app)
{
    gait_folder_clear_drafts(".");
    if (*app->preferences.path.text)
        gait_folder_clear_drafts(gait_path_folder(app->preferences.path.text).text);
    if (app->session.replay) return;
    for (gait_role role = GAIT_ROLE_STYLE; role <= GAIT_ROLE_CAMERA; role++) {
        const char *script = gait_game_script(app->session.game, role).path;
        gait_folder_clear_drafts(gait_path_folder(script).text);
    }
}

static bool start(gait_app *app, gait_error *error)
{
    const gait_app_options *options = app->options;
    prepare_display(app);

    /* The game comes first, so that a slip on the command line flashes no window. */
    gait_session_desc session = {.game = options->game,
                                 .recording = options->recording,
                                 .ghost = options->ghost,
                                 .trace = options->trace,
                                 .trace_extras = options->trace_extras,
                                 .record = options->record,
                                 .unattended = app->last_frame > 0};
    if (!gait_session_open(&app->session, &session, &app->loading, &app->toasts, error) ||
        !open_presenter(app, error) || !gait_app_check_outputs(app, error) ||
        !gait_display_open(&app->display, error) || !gait_session_begin(&app->session, error)) {
        return false;
    }
    connect_parts(app);
    if (options->explores) gait_reach_toggle(&app->workbench.reach);
    clear_drafts(app);
    gait_window_size size = app->display.size;
    return !options->video ||
           gait_video_start(&app->video, options->video, size.width, size.height, error);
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
    app->last_frame = options->tour && !options->frames ? gait_tour_frames() : options->frames;
    if (options->video && !options->frames) app->last_frame = UINT64_MAX;
    if (start(app, error)) return app;
    gait_app_close(app);
    return NULL;
}

bool gait_app_is_over(const gait_app *app)
{
    bool (*interrupted)(void) = app->options->interrupted;
    bool is_video_over = app->video.encoder && (app->session.replay_over || app->video.failed);
    return is_video_over || app->menu.wants_quit ||
           (app->last_frame > 0 && app->frame >= app->last_frame) ||
           (interrupted && interrupted()) || gait_display_should_close(&app->display);
}

static bool finish_video(gait_app *app, gait_error *error)
{
    if (!gait_video_finish(&app->video, error)) return false;
    gait_toast_add(&app->toasts, GAIT_TOAST_SUCCESS, "Saved %.1f s of video as %s",
                   (double)app->video.frames / GAIT_VIDEO_RATE, app->video.path);
    return true;
}

bool gait_app_finish(gait_app *app, gait_error *error)
{
    gait_preferences_save(&app->preferences, app->display.window);
    if (!gait_session_end_recording(&app->session, error)) return false;
    if (app->video.encoder && !finish_video(app, error)) return false;
    if (gait_playback_problem(&app->workbench.playback) ||
        app->display.shader_problem.status != GAIT_OK) {
        return gait_fail(error, GAIT_ERROR_SCRIPT, "%s", "");
    }
    bool failed = app->session.failed || app->screenshot_failed;
    return !failed || gait_fail(error, GAIT_ERROR_FILE, "%s", "");
}

void gait_app_close(gait_app *app)
{
    gait_video_close(&app->video);
    gait_display_close(&app->display);
    gait_workbench_free(&app->workbench);
    gait_presenter_destroy(app->presenter);
    gait_library_free(&app->library);
    gait_session_close(&app->session);
    gait_event_queue_free(&app->events);
    gait_free(NULL, app, sizeof *app);
}

bool gait_app_is_live(const gait_app *app)
{
    return !app->menu.open && !app->workbench.playback.paused && !app->session.replay;
}

bool gait_app_has_mouse(const gait_app *app)
{
    return app->controller.wants_mouse && gait_app_is_live(app);
}
