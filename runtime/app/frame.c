/* One frame, from the devices to the picture. */
#include "app/state.h"

#include "app/input/tour.h"
#include "app/workbench/pace.h"
#include <string.h>

static const double SHADER_LOOK_SECONDS = 0.02;

static void reload_scripts(gait_app *app)
{
    const char *changed = NULL;
    gait_app_begin_loading(app, "the level");
    if (gait_game_poll(app->game, &changed) != GAIT_RELOAD_DONE) return;
    gait_toast_add(&app->toasts, GAIT_TOAST_DONE, "Reloaded %s",
                   changed && *changed ? gait_path_name(changed) : "the scripts");
    app->tuner.revision++;
    gait_feel_section_outdate(&app->feel);
    app->problem[0] = '\0';
}

static void reload_shaders(gait_app *app)
{
    if (gait_clock() < app->next_shader_look) return;
    app->next_shader_look = gait_clock() + SHADER_LOOK_SECONDS;
    gait_error error;
    gait_shader_news news = gait_renderer_reload_shaders(app->display.renderer, &error);
    if (news == GAIT_SHADERS_BROKEN) {
        app->shader_problem = error;
        if (app->options->report) app->options->report(error.message);
    } else if (news == GAIT_SHADERS_RELOADED) {
        app->shader_problem = (gait_error){0};
        gait_toast_add(&app->toasts, GAIT_TOAST_DONE, "Reloaded the shaders");
    }
}

static void report_trouble(gait_app *app)
{
    const gait_problem *problem = gait_app_problem(app);
    const char *message = problem ? problem->message : "";
    if (strcmp(message, app->problem) != 0) {
        snprintf(app->problem, sizeof app->problem, "%s", message);
        if (problem && app->options->report) app->options->report(message);
    }

    gait_error error;
    while (gait_draw_list_builder_take_warning(app->scene_builder, &error)) {
        gait_app_complain(app, &error);
    }
    if (app->options->record && !app->recording_failed &&
        !gait_game_recording_ok(app->game, &error)) {
        gait_app_complain(app, &error);
        app->recording_failed = app->failed = true;
    }
}

static const gait_draw_list *build_scene(gait_app *app, double dt)
{
    const gait_app_clock *clock = &app->clock;
    gait_view *view = gait_game_view(app->game);
    gait_window_size size = app->display.size;
    if (size.width > 0 && size.height > 0) view->aspect = (double)size.width / size.height;
    gait_game_frame(app->game, &app->input.frame, clock->dt > 0.0 ? clock->dt : dt, clock->blend);

    gait_draw_trail trails[2];
    gait_draw_camera camera;
    bool is_free = gait_free_camera_view(&app->free_camera, view, app->clear_area, dt, &camera);
    double shown = gait_game_time(app->game) - (1.0 - clock->blend) / gait_game_rate(app->game);
    gait_draw_list_options options = {
        .blend = clock->blend,
        .dt = clock->dt,
        .gizmos = app->gizmos,
        .free_camera = is_free ? &camera : NULL,
        .ghost = gait_ghost_follow(&app->ghost, shown, dt),
        .trails = trails,
        .trail_count = clock->paused ? gait_rewind_trails(&clock->rewind, trails) : 0,
    };
    return gait_draw_list_build(app->scene_builder, app->game, &options);
}

static bool save_picture(gait_app *app, const char *path)
{
    gait_error error;
    if (gait_screenshot(path, app->display.size.width, app->display.size.height, &error))
        return true;
    gait_app_complain(app, &error);
    return false;
}

static void draw(gait_app *app, const gait_draw_list *draw_list, double dt)
{
    gait_window_size size = app->display.size;
    if (size.width == 0 || size.height == 0) return;

    /* Offscreen, nobody sees any frame but the last. */
    bool last = app->frame == app->last_frame, visible = app->display.window || last;
    if (visible) gait_renderer_draw(app->display.renderer, draw_list, size.width, size.height);
    gait_app_draw_interface(app, dt, visible);

    const char *screenshot = app->options->screenshot;
    if (last && screenshot && !save_picture(app, screenshot)) app->failed = true;
    if (app->wants_screenshot) {
        app->wants_screenshot = false;
        gait_path path = gait_app_new_file_name(".png");
        if (save_picture(app, path.text)) {
            gait_toast_add(&app->toasts, GAIT_TOAST_DONE, "Saved %s", path.text);
        }
    }
    if (app->display.window) gait_window_present(app->display.window);
}

static void update_window(gait_app *app)
{
    gait_window *window = app->display.window;
    app->input.captured = app->input.has_mouse && gait_window_is_focused(window) &&
                          !gait_game_view(app->game)->cursor_free;
    gait_window_capture_cursor(window, app->input.captured);
    gait_app_apply_preferences(app);

    char title[256];
    snprintf(title, sizeof title, "Gait: %.100s in %.100s%s",
             gait_game_script(app->game, GAIT_ROLE_STYLE).name,
             gait_game_script(app->game, GAIT_ROLE_LEVEL).name,
             app->clock.paused ? " (paused)" : "");
    gait_window_set_title(window, title);
}

void gait_app_frame(gait_app *app, double dt)
{
    dt = gait_min(dt, GAIT_LONGEST_FRAME);
    gait_app_read_input(app, dt);
    if (app->options->tour) gait_tour_play(app->game, app->frame, &app->input.frame);
    app->frame++;

    reload_scripts(app);
    if (app->display.window) {
        reload_shaders(app);
        gait_app_look_for_mods(app);
    }
    gait_app_advance(app, dt);

    const gait_draw_list *draw_list = build_scene(app, dt);
    gait_draw_list_play_sounds(app->scene_builder, app->game, app->display.audio);
    report_trouble(app);
    if (app->display.window) update_window(app);
    draw(app, draw_list, dt);

    if (*app->menu.picked.text) {
        if (gait_app_swap(app, app->menu.picked_role, app->menu.picked.text)) {
            gait_app_show_menu(app, false);
        }
        app->menu.picked.text[0] = '\0';
    }
}
