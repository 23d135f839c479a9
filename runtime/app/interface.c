#include "app/interface.h"

#include "app/input/key_hints.h"
#include "app/workbench/exploring.h"
#include "game/game.h"
#include "ui/hud/graphs.h"
#include "ui/hud/hud.h"
#include "ui/toolkit/widgets.h"

static const float STATUS_WIDTH = 224, LOG_WIDTH = 460, GAP = 8;
static const double DEGREES_PER_POINT = 0.3;

static gait_rect begin(gait_app *app, double dt)
{
    const gait_display *display = &app->display;
    const gait_gui_feed *feed = &app->router.feed;
    gait_gui_input input = feed->state;
    if (!feed->placed) {
        input.pointer = (gait_gui_point){display->devices.pointer_x, display->devices.pointer_y};
    }
    input.width = display->size.width;
    input.height = display->size.height;
    input.scale = gait_display_interface_scale(display);
    input.dt = (float)dt;
    input.has_pointer = feed->placed || (display->window && !app->router.captured);
    input.scroll = (float)display->devices.scroll;
    return gait_gui_begin_frame(&input);
}

static void click_place(gait_app *app, gait_rect screen, gait_gui_point pointer)
{
    gait_vec3 direction =
        gait_draw_list_unproject(&app->camera, (double)screen.width, (double)screen.height,
                                 (double)pointer.x, (double)pointer.y);
    gait_exploring_click(&app->workbench, app->camera.position, direction);
}

/* Returns whether the pointer picked a place, which a card may yet be drawn over. */
static bool touch_world(gait_app *app, const gait_interaction *touch)
{
    gait_free_camera *camera = &app->workbench.free_camera;
    if (app->menu.open) {
        if (touch->pressed) gait_menu_close(&app->menu);
        return false;
    }
    if (!camera->on) {
        app->controller.wants_mouse |= touch->pressed;
        return touch->pressed;
    }
    if (touch->held) {
        app->workbench.reach.follows &= touch->motion.x == 0 && touch->motion.y == 0;
        gait_free_camera_circle(camera, (double)touch->motion.x * DEGREES_PER_POINT,
                                (double)touch->motion.y * DEGREES_PER_POINT);
    }
    return touch->clicked;
}

static gait_key_hints hints_for(const gait_app *app)
{
    return (gait_key_hints){.controls = &app->controller.controls,
                            .window = app->display.window,
                            .used = gait_game_actions_used(app->session.game),
                            .uses_pad = app->router.uses_pad,
                            .paused = app->workbench.playback.paused,
                            .replaying = app->session.replay != NULL,
                            .free_camera = app->workbench.free_camera.on,
                            .tunable = gait_session_is_tunable(&app->session),
                            .has_mouse = gait_app_has_mouse(app)};
}

/* True if there are any. */
static bool draw_problems(const gait_app *app, gait_rect *area)
{
    const gait_playback *playback = &app->workbench.playback;
    const gait_problem *problem = gait_playback_problem(playback);
    if (problem) {
        char advice[160] = "The game plays on. Mend the file and save it.";
        if (playback->paused && playback->rewind.failed) {
            snprintf(advice, sizeof advice, "The new trail stops here, until the next edit.");
        } else if (gait_game_is_stopped(app->session.game)) {
            gait_key_hints hints = hints_for(app);
            snprintf(advice, sizeof advice,
                     "Paused. Save a fix to play on, or press %s for another style.",
                     gait_key_hints_label(&hints, GAIT_TOOL_NEXT_STYLE).text);
        }
        gait_hud_problem(problem, advice, area);
    }
    if (app->display.shader_problem.status != GAIT_OK) {
        gait_problem shader = {.file = "Shader"};
        snprintf(shader.cause, sizeof shader.cause, "%s", app->display.shader_problem.message);
        gait_hud_problem(&shader, "The old shaders stay until this is mended.", area);
    }
    return problem || app->display.shader_problem.status != GAIT_OK;
}

static gait_picture_box box_of(gait_rect rect, gait_rect screen)
{
    return (gait_picture_box){(double)(rect.x / screen.width * 2 - 1),
                              (double)((rect.x + rect.width) / screen.width * 2 - 1),
                              (double)(1 - (rect.y + rect.height) / screen.height * 2),
                              (double)(1 - rect.y / screen.height * 2)};
}

/* Where the character is, or in first person the sight. With neither, the middle of the screen. */
static gait_rect subject_rect(const gait_app *app, gait_rect screen)
{
    gait_picture_box box = app->workbench.framing.shown;
    return (gait_rect){(float)(1 + box.left) / 2 * screen.width,
                       (float)(1 - box.top) / 2 * screen.height,
                       (float)(box.right - box.left) / 2 * screen.width,
                       (float)(box.top - box.bottom) / 2 * screen.height};
}

static void draw_hud(gait_app *app, gait_rect screen, gait_rect *area)
{
    gait_game *game = gait_workbench_scene(&app->workbench);
    const gait_view *view = gait_game_view(game);
    if (!view->cursor_free && !view->show_player && app->workbench.free_camera.glide == 0.0) {
        gait_hud_sight(subject_rect(app, screen));
    }
    if (gait_preference_is_on(&app->preferences, GAIT_SETTING_KEY_HINTS)) {
        gait_key_hints hints = hints_for(app);
        gait_key_hints_draw(&hints, area);
    }

    if (gait_workbench_shows_sidebar(&app->workbench)) return;
    gait_rect column = gait_cut_left(area, STATUS_WIDTH);
    gait_hud_status(game, gait_workbench_count_unsaved(&app->workbench), &column);
    if (gait_workbench_shows_test(&app->workbench)) return;
    if (app->workbench.reach.on) {
        gait_exploring_draw_card(&app->workbench, &column);
    } else if (app->workbench.panel_open) {
        gait_hud_graphs(game, &column);
    }
    column.width =
        fmaxf(fminf(subject_rect(app, screen).x - GAP - column.x, LOG_WIDTH), STATUS_WIDTH);
    gait_hud_log(game, &column);
}

/* Returns the part of the screen that is left for messages. */
static gait_rect draw_over_game(gait_app *app, gait_rect screen, double dt)
{
    gait_workbench *workbench = &app->workbench;
    gait_rect area = gait_inset(screen, GAIT_MARGIN, GAIT_MARGIN);
    gait_rect whole = area;
    gait_workbench_draw(workbench, &area, app->hud_hidden, dt);
    workbench->framing.crowded = area.width < whole.width || area.height < whole.height;
    if (!app->hud_hidden) draw_hud(app, screen, &area);
    workbench->framing.viewport = box_of(area, screen);
    if (!workbench->panel_open && !app->hud_hidden) gait_cut_right(&area, STATUS_WIDTH);
    return gait_inset(area, GAP, 0);
}

static void draw_for_player(gait_app *app, gait_rect screen, double dt)
{
    gait_rect messages = gait_inset(screen, GAIT_MARGIN, GAIT_MARGIN);
    gait_framing *framing = &app->workbench.framing;
    gait_gui_keep_clear(subject_rect(app, screen));
    gait_interaction touch = gait_gui_touch_background();
    bool picked = touch_world(app, &touch);
    if (app->menu.open) {
        gait_menu_draw(&app->menu, screen);
    } else {
        messages = draw_over_game(app, screen, dt);
        if (draw_problems(app, &messages)) {
            gait_toasts_drop(&app->toasts, GAIT_TOAST_RELOADED);
            framing->crowded = true;
        }
    }
    /* Toasts stop at the character's head, unless the picture can move it down. */
    float room = subject_rect(app, screen).y - messages.y;
    gait_toasts_draw(&app->toasts, &messages,
                     fmaxf(room, framing->crowded ? gait_spare_height(messages) : 0), (float)dt);
    if (picked && !gait_gui_pointer_is_covered()) click_place(app, screen, touch.pointer);
    if (app->menu.open) return;
    framing->clear = framing->viewport;
    framing->clear.top = box_of(messages, screen).top;
}

/* Whoever watches a video has no use for keys, tools or messages. */
static void draw_for_video(const gait_app *app, gait_rect screen)
{
    gait_rect area = gait_inset(screen, GAIT_MARGIN, GAIT_MARGIN);
    gait_rect column = gait_cut_left(&area, STATUS_WIDTH);
    if (!app->hud_hidden) gait_hud_status(app->session.game, 0, &column);
}

void gait_app_draw_interface(gait_app *app, double dt, bool visible)
{
    gait_rect screen = begin(app, dt);
    if (app->options->video) {
        draw_for_video(app, screen);
    } else {
        draw_for_player(app, screen, dt);
    }
    gait_gui_end_frame(visible);
}
