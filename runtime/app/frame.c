#include "app/frame.h"

#include "app/commands.h"
#include "app/input/tour.h"
#include "app/interface.h"
#include "app/outputs.h"
#include "app/session/dated_path.h"
#include "app/workbench/exploring.h"
#include "app/workbench/time/pace.h"
#include "game/frame.h"
#include "game/game.h"
#include <string.h>

static void keep_tuning(gait_app *app)
{
    gait_workbench_keep_tuning(&app->workbench, app->display.devices.down[GAIT_MOUSE_LEFT]);
}

/* A command takes effect before the next event is routed, since it may change where that goes. */
static void take_events(gait_app *app)
{
    gait_router_begin_frame(&app->router);
    gait_input_command command;
    while (gait_router_next(&app->router,
                            (gait_input_focus){.live = gait_app_is_live(app),
                                               .rebinding = gait_menu_is_rebinding(&app->menu)},
                            &command)) {
        gait_app_obey(app, command);
        if (command.kind == GAIT_INPUT_TOOL) keep_tuning(app);
    }
}

/* Steers the player or the free camera, and returns what is left for the game's camera. */
static gait_frame_input read_input(gait_app *app, double dt)
{
    const gait_devices *devices = &app->display.devices;
    gait_display_poll(&app->display);
    gait_controller_refresh(&app->controller);
    for (size_t i = 0; i < devices->events.count; i++) {
        gait_event_queue_add(&app->events, devices->events.items[i]);
    }
    if (*devices->dropped.text) {
        gait_path dropped = devices->dropped; /* a load polls the devices again */
        gait_app_open_file(app, dropped.text);
    }
    take_events(app);
    gait_controller_steer(&app->controller, app->menu.open ? (gait_stick){0} : devices->move_stick);

    gait_frame_input input = gait_router_look(&app->router, devices, &app->preferences.now, dt);
    bool flying = gait_workbench_fly(&app->workbench, &input, dt);
    if (flying || app->menu.open) return (gait_frame_input){0};
    if (!gait_app_is_live(app)) input.look_x = input.look_y = 0.0;
    return input;
}

static void reload_saved_files(gait_app *app)
{
    gait_loading_screen_begin(&app->loading, "the level");
    if (gait_session_reload(&app->session)) {
        gait_workbench_note_reload(&app->workbench);
        app->reported[0] = '\0';
    }
    if (!app->display.window) return;
    if (gait_display_reload_shaders(&app->display) == GAIT_SHADERS_BROKEN && app->options->report) {
        app->options->report(app->display.shader_problem.message);
    }
    gait_library_refresh(&app->library);
}

static const gait_draw_list *build_draw_list(gait_app *app, const gait_frame_input *input,
                                             double dt)
{
    gait_game *game = app->session.game;
    gait_workbench *workbench = &app->workbench;
    const gait_playback *playback = &workbench->playback;
    gait_view *view = gait_game_view(game);
    gait_window_size size = app->display.size;
    if (size.width > 0 && size.height > 0) view->aspect = (double)size.width / size.height;
    gait_game_frame(game, input, playback->dt > 0.0 ? playback->dt : dt, playback->blend);

    const gait_trail_view *trails = gait_workbench_trails(workbench);
    gait_draw_camera camera = gait_draw_camera_of(view);
    bool is_free = gait_workbench_aim(workbench, dt, &camera);
    double shown = gait_game_time(game) - (1.0 - playback->blend) / gait_game_rate(game);
    gait_draw_options options = {
        .blend = playback->blend,
        .dt = playback->dt,
        .gizmos = app->gizmos,
        .free_camera = is_free ? &camera : NULL,
        .reframed = &camera,
        .ghost = gait_ghost_follow(&app->session.ghost, shown, dt),
        .trails = trails->trails,
        .trail_count = trails->count,
    };
    app->camera = camera;
    const gait_showing *test = &workbench->tests.showing;
    if (gait_showing_is_on(test)) {
        options.blend = test->blend;
        options.dt = test->dt;
        options.ghost = NULL;
        return gait_presenter_build(app->presenter, test->fixture.game, &options);
    }
    gait_exploring_update(workbench, dt, &options);
    return gait_presenter_build(app->presenter, game, &options);
}

static void report_trouble(gait_app *app)
{
    const gait_problem *problem = gait_playback_problem(&app->workbench.playback);
    const char *message = problem ? problem->message : "";
    if (strcmp(message, app->reported) != 0) {
        snprintf(app->reported, sizeof app->reported, "%s", message);
        if (problem && app->options->report) app->options->report(message);
    }

    gait_error error;
    while (gait_presenter_take_warning(app->presenter, &error)) {
        gait_toast_error(&app->toasts, &error);
    }
    gait_session_check_recording(&app->session);
}

static void update_window(gait_app *app)
{
    gait_game *game = app->session.game;
    gait_window *window = app->display.window;
    app->router.captured = gait_app_has_mouse(app) && gait_window_is_focused(window) &&
                           !gait_game_view(game)->cursor_free;
    gait_window_capture_cursor(window, app->router.captured);
    gait_display_apply_preferences(&app->display);

    char title[256];
    snprintf(title, sizeof title, "Gait: %.100s in %.100s%s",
             gait_game_script(game, GAIT_ROLE_STYLE).name,
             gait_game_script(game, GAIT_ROLE_LEVEL).name,
             app->workbench.playback.paused ? " (paused)" : "");
    gait_window_set_title(window, title);
}

static bool is_screenshot(const gait_app *app)
{
    return app->options->screenshot && app->frame == app->last_frame;
}

/* A figure's model is read only when it is first drawn, so the path is checked again. */
static bool save_last_frame(gait_app *app)
{
    const char *path = app->options->screenshot;
    gait_error error;
    if (gait_app_check_unread(app, path, &error))
        return gait_display_save_picture(&app->display, path);
    gait_toast_error(&app->toasts, &error);
    return false;
}

static void draw(gait_app *app, const gait_draw_list *draw_list, double dt)
{
    gait_display *display = &app->display;
    gait_window_size size = display->size;
    if (size.width == 0 || size.height == 0) return;

    /* Offscreen, nobody sees any frame but the last, unless it goes in a video. */
    bool in_video = app->video.encoder && !app->session.replay_over;
    bool last = app->frame == app->last_frame, visible = display->window || last || in_video;
    if (visible) gait_renderer_draw(display->renderer, draw_list, size.width, size.height);
    gait_app_draw_interface(app, dt, visible);
    if (in_video) gait_video_add_frame(&app->video);

    if (is_screenshot(app) && !app->screenshot_failed)
        app->screenshot_failed = !save_last_frame(app);
    if (app->wants_screenshot) {
        app->wants_screenshot = false;
        gait_path path = gait_dated_path(".png");
        if (gait_display_save_picture(display, path.text)) {
            gait_toast_add(&app->toasts, GAIT_TOAST_SUCCESS, "Saved %s", path.text);
        }
    }
    if (display->window && !is_screenshot(app)) gait_window_present(display->window);
}

void gait_app_frame(gait_app *app, double dt)
{
    dt = gait_min(dt, GAIT_LONGEST_FRAME);
    gait_frame_input input = read_input(app, dt);
    if (app->options->tour) gait_tour_play(app->session.game, app->frame, &input);
    app->frame++;

    reload_saved_files(app);
    keep_tuning(app); /* a script that has just been swapped in gets its values before it ticks */
    gait_workbench_advance(&app->workbench, dt, app->menu.open);

    if (is_screenshot(app)) app->screenshot_failed = !gait_display_begin_picture(&app->display);
    const gait_draw_list *draw_list = build_draw_list(app, &input, dt);
    gait_presenter_play_sounds(app->presenter, app->session.game, app->display.audio);
    report_trouble(app);
    if (app->display.window) update_window(app);
    draw(app, draw_list, dt);
    keep_tuning(app);

    /* Not sooner, because a slow load draws frames of its own. */
    gait_app_play_menu_pick(app);
}
