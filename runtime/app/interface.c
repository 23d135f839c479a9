/* Lays the HUD, the workbench and the menu out over the picture. */
#include "app/state.h"

#include "ui/hud/hud.h"
#include "ui/toolkit/widgets.h"

static const float STATUS_WIDTH = 224, LOG_WIDTH = 460, PANEL_WIDTH = 330, GAP = 8;
static const double DEGREES_PER_POINT = 0.3;

static gait_rect begin(gait_app *app, double dt)
{
    const gait_devices *devices = &app->input.devices;
    gait_gui_input input = app->input.feed.state;
    if (!app->input.feed.placed)
        input.pointer = (gait_point){devices->pointer_x, devices->pointer_y};
    input.width = app->display.size.width;
    input.height = app->display.size.height;
    input.scale = gait_app_interface_scale(app);
    input.dt = (float)dt;
    input.has_pointer = app->display.window && (!app->input.captured || app->input.feed.placed);
    input.scroll = (float)devices->scroll;
    return gait_gui_begin_frame(&input);
}

static void touch_world(gait_app *app)
{
    gait_interaction touch = gait_gui_touch_background();
    if (app->menu.open) {
        if (touch.pressed) gait_app_show_menu(app, false);
    } else if (app->free_camera.on) {
        if (!touch.held) return;
        gait_free_camera_circle(&app->free_camera, (double)touch.motion.x * DEGREES_PER_POINT,
                                (double)touch.motion.y * DEGREES_PER_POINT);
    } else if (touch.pressed && !app->clock.paused && !app->replay) {
        app->input.has_mouse = true;
    }
}

static void draw_panel(gait_app *app, gait_rect *area, double dt)
{
    gait_rect rect = gait_cut_right(area, PANEL_WIDTH);
    gait_cut_right(area, GAP);
    gait_panel_section sections[] = {gait_feel_section_update(&app->feel, app->game, (float)dt)};
    gait_panel_draw(&app->panel, &app->tuner, rect, sections, GAIT_COUNT(sections));
}

/* In slow motion too, or a forgotten one would pass for the style's own feel. */
static bool shows_timeline(const gait_app *app)
{
    const gait_app_clock *clock = &app->clock;
    return app->panel_open || clock->paused || clock->rewinding || app->replay ||
           (clock->slowness > 0 && !app->hud_hidden);
}

static void draw_timeline(gait_app *app, gait_rect *area)
{
    const gait_app_clock *clock = &app->clock;
    gait_timeline_state state = {
        .game = app->game,
        .paused = clock->paused,
        .looping = clock->looping,
        .free_camera = app->free_camera.on,
        .edited = clock->paused && clock->rewind.edited,
        .speed = gait_app_speed(app),
        .from = clock->rewind.from,
        .to = clock->rewind.to,
    };
    gait_rect rect = gait_cut_bottom(area, GAIT_TIMELINE_HEIGHT);
    gait_cut_bottom(area, GAP);
    gait_app_command_time(app, gait_timeline_bar_draw(&app->timeline_bar, &state, rect));
}

static void draw_problems(gait_app *app, gait_rect *area)
{
    const gait_problem *problem = gait_app_problem(app);
    if (problem) {
        char advice[160] = "The game plays on. Mend the file and save it.";
        if (problem->pauses && app->clock.paused && app->clock.rewind.failed) {
            snprintf(advice, sizeof advice, "The new trail stops here, until the next edit.");
        } else if (problem->pauses) {
            snprintf(advice, sizeof advice,
                     "Paused. Save a fix to play on, or press %s for another style.",
                     gait_app_key_for(app, GAIT_TOOL_NEXT_STYLE).text);
        }
        gait_hud_problem(problem, advice, area);
    }
    if (app->shader_problem.status != GAIT_OK) {
        gait_problem shader = {.file = "Shader"};
        snprintf(shader.cause, sizeof shader.cause, "%s", app->shader_problem.message);
        gait_hud_problem(&shader, "The old shaders stay until this is mended.", area);
    }
}

static void draw_hud(gait_app *app, gait_rect screen, gait_rect *area)
{
    const gait_view *view = gait_game_view(app->game);
    if (!view->cursor_free && !view->show_player && app->free_camera.glide == 0.0) {
        gait_hud_sight(screen);
    }
    if (gait_app_setting(app, GAIT_SETTING_KEY_HINTS) != 0.0) gait_app_draw_key_hints(app, area);

    gait_rect column = gait_cut_left(area, STATUS_WIDTH);
    gait_hud_status(app->game, &column);
    if (app->panel_open) gait_hud_graphs(app->game, &column);
    column.width = LOG_WIDTH;
    gait_hud_log(app->game, &column);
}

/* Returns the part of the screen that is left for messages. */
static gait_rect draw_over_game(gait_app *app, gait_rect screen, double dt)
{
    gait_rect area = gait_inset(screen, GAIT_MARGIN, GAIT_MARGIN);
    if (app->panel_open && gait_app_can_tune(app)) draw_panel(app, &area, dt);
    if (shows_timeline(app)) draw_timeline(app, &area);
    if (!app->hud_hidden) draw_hud(app, screen, &area);

    gait_point middle = gait_middle(area);
    app->clear_area = (gait_clear_area){(double)(middle.x / screen.width * 2 - 1),
                                        (double)(1 - middle.y / screen.height * 2),
                                        (double)(area.width / screen.width)};
    if (!app->panel_open && !app->hud_hidden) gait_cut_right(&area, STATUS_WIDTH);
    return gait_inset(area, GAP, 0);
}

void gait_app_draw_interface(gait_app *app, double dt, bool visible)
{
    gait_rect screen = begin(app, dt), messages = gait_inset(screen, GAIT_MARGIN, GAIT_MARGIN);
    touch_world(app);
    if (app->menu.open) {
        gait_app_draw_menu(app, screen);
    } else {
        messages = draw_over_game(app, screen, dt);
        draw_problems(app, &messages);
    }
    gait_toasts_draw(&app->toasts, messages, (float)dt);
    gait_gui_end_frame(visible);
}
