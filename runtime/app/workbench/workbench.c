#include "app/workbench/workbench.h"

#include "base/math/quat.h"
#include "base/system/system.h"
#include "game/frame.h"
#include "game/game.h"
#include "ui/toolkit/layout.h"

static const float PANEL_WIDTH = 330, GAP = 8;
static const double DEGREES_PER_MOUSE_COUNT = 0.1;

/* A write waits for the disk, which a drag would feel on every frame. */
static const double SLOW_WRITE_SECONDS = 1.0;

static void show_message(void *toasts, bool is_trouble, const char *message)
{
    gait_toast_add(toasts, is_trouble ? GAIT_TOAST_TROUBLE : GAIT_TOAST_DONE, "%s", message);
}

void gait_workbench_start(gait_workbench *workbench, gait_session *session,
                          gait_controller *controller, gait_toasts *toasts)
{
    workbench->session = session;
    workbench->controller = controller;
    workbench->toasts = toasts;
    workbench->playback = (gait_playback){.session = session, .controller = controller};
    workbench->tuner.game = session->game;
    workbench->tuner.toasts = toasts;

    /* A run of a set number of frames must give the same result whatever was tuned before it. */
    if (session->desc.unattended || !gait_session_is_tunable(session)) return;
    workbench->unsaved = (gait_unsaved){.tuning = gait_game_tuning(session->game),
                                        .settings = session->desc.game.params,
                                        .setting_count = session->desc.game.param_count,
                                        .say = show_message,
                                        .user = toasts};
    gait_workbench_keep_tuning(workbench, false);
}

void gait_workbench_free(gait_workbench *workbench)
{
    gait_unsaved_write(&workbench->unsaved);
    gait_unsaved_free(&workbench->unsaved);
    gait_feel_section_free(&workbench->feel);
    gait_playback_free(&workbench->playback);
}

static void pause_game(gait_workbench *workbench)
{
    if (workbench->playback.paused) return;
    gait_playback_set_paused(&workbench->playback, true);
    workbench->followed_revision = workbench->tuner.revision;
}

void gait_workbench_resume(gait_workbench *workbench)
{
    if (!workbench->playback.paused) return;
    gait_playback_set_paused(&workbench->playback, false);
    workbench->controller->wants_mouse = true;
    workbench->free_camera.on = false;
    if (workbench->panel_opened_by_pause) workbench->panel_open = false;
    workbench->panel_opened_by_pause = false;
}

static gait_draw_trail latest_trail(const gait_workbench *workbench)
{
    gait_draw_trail trails[2] = {0};
    return trails[gait_playback_trails(&workbench->playback, trails) == 2];
}

static void frame_trail(gait_workbench *workbench)
{
    gait_free_camera_frame(&workbench->free_camera, workbench->session->game,
                           latest_trail(workbench));
}

static void pause_and_open(gait_workbench *workbench)
{
    if (workbench->playback.paused) return;
    pause_game(workbench);
    frame_trail(workbench);
    workbench->panel_opened_by_pause = !workbench->panel_open;
    workbench->panel_open = true;
}

static void toggle_pause(gait_workbench *workbench)
{
    if (!workbench->playback.paused) {
        pause_and_open(workbench);
        return;
    }
    gait_playback_restart_if_over(&workbench->playback);
    gait_workbench_resume(workbench);
}

static void seek(gait_workbench *workbench, uint64_t tick)
{
    pause_game(workbench);
    gait_playback_seek(&workbench->playback, tick);
}

static void toggle_free_camera(gait_workbench *workbench)
{
    if (workbench->free_camera.on) {
        workbench->free_camera.on = false;
        return;
    }
    if (!workbench->session->replay) pause_game(workbench);
    frame_trail(workbench);
}

void gait_workbench_command(gait_workbench *workbench, gait_timeline_request request)
{
    gait_playback *playback = &workbench->playback;
    uint64_t now = gait_game_ticks(workbench->session->game);
    switch (request.command) {
    case GAIT_TIMELINE_IDLE: break;
    case GAIT_TIMELINE_TOGGLE_PAUSE: toggle_pause(workbench); break;
    case GAIT_TIMELINE_STEP_BACK: seek(workbench, now > 0 ? now - 1 : 0); break;
    case GAIT_TIMELINE_SEEK: seek(workbench, request.tick); break;
    case GAIT_TIMELINE_TOGGLE_CAMERA: toggle_free_camera(workbench); break;
    case GAIT_TIMELINE_STEP_ON:
        pause_game(workbench);
        gait_playback_step_on(playback);
        break;
    case GAIT_TIMELINE_CYCLE_SPEED:
        gait_playback_cycle_speed(playback);
        gait_toast_add(workbench->toasts, GAIT_TOAST_NEWS, "Speed %g×",
                       gait_playback_speed(playback));
        break;
    case GAIT_TIMELINE_STRETCH:
        gait_rewind_choose(&playback->rewind, request.from, request.to);
        break;
    case GAIT_TIMELINE_TOGGLE_LOOP:
        pause_and_open(workbench);
        playback->looping = !playback->looping;
        break;
    }
}

void gait_workbench_toggle_panel(gait_workbench *workbench, bool game_has_mouse)
{
    workbench->panel_open = !workbench->panel_open || game_has_mouse;
    workbench->panel_opened_by_pause = false;
    workbench->controller->wants_mouse = !workbench->panel_open;
}

void gait_workbench_search(gait_workbench *workbench)
{
    workbench->panel_open = workbench->panel.list.wants_search = true;
    workbench->controller->wants_mouse = false;
}

void gait_workbench_note_reload(gait_workbench *workbench)
{
    workbench->tuner.revision++;
    gait_feel_section_outdate(&workbench->feel);
}

void gait_workbench_note_swap(gait_workbench *workbench, gait_role role)
{
    workbench->free_camera.on = false;
    if (role != GAIT_ROLE_CAMERA) gait_workbench_resume(workbench);
    workbench->tuner.preset[role][0] = '\0';
    workbench->panel.list.field = (gait_field_state){0};
    workbench->panel.list.search[0] = '\0';
}

void gait_workbench_keep_tuning(gait_workbench *workbench, bool dragging)
{
    gait_unsaved *unsaved = &workbench->unsaved;
    if (!unsaved->tuning) return;
    if (unsaved->copies != unsaved->tuning->copies)
        gait_workbench_note_swap(workbench, GAIT_ROLE_STYLE);
    if (gait_unsaved_look(unsaved)) workbench->tuner.revision++;
    if ((dragging || unsaved->is_failing) && gait_clock() < workbench->next_write) return;
    workbench->next_write = gait_clock() + SLOW_WRITE_SECONDS;
    gait_unsaved_write(unsaved);
}

size_t gait_workbench_count_unsaved(gait_workbench *workbench)
{
    if (!workbench->unsaved.tuning) return 0;
    return gait_tuner_count_changes(&workbench->tuner, GAIT_ROLE_STYLE) +
           gait_tuner_count_changes(&workbench->tuner, GAIT_ROLE_CAMERA);
}

static void follow_edits(gait_workbench *workbench)
{
    gait_rewind *rewind = &workbench->playback.rewind;
    if (workbench->followed_revision != workbench->tuner.revision) gait_rewind_note_edit(rewind);
    workbench->followed_revision = workbench->tuner.revision;
    gait_error error;
    if (!gait_rewind_update(rewind, workbench->session->game, &error)) {
        gait_toast_error(workbench->toasts, &error);
    }
}

void gait_workbench_advance(gait_workbench *workbench, double dt, bool frozen)
{
    if (workbench->playback.paused) follow_edits(workbench);
    bool ended = gait_playback_advance(&workbench->playback, dt, frozen);
    if (ended && !workbench->session->desc.unattended) pause_and_open(workbench);
}

bool gait_workbench_fly(gait_workbench *workbench, const gait_frame_input *look, double dt)
{
    gait_free_camera *camera = &workbench->free_camera;
    if (!camera->on) return false;
    const gait_controller *controller = workbench->controller;
    gait_stick move = gait_controller_move(controller);
    double rise = gait_controller_is_held(controller, GAIT_CONTROL_ACTION, GAIT_ACTION_JUMP) -
                  gait_controller_is_held(controller, GAIT_CONTROL_ACTION, GAIT_ACTION_CROUCH);
    gait_free_camera_move(camera, v3(move.x, rise, -move.y), dt);
    gait_free_camera_circle(camera, look->look_x * DEGREES_PER_MOUSE_COUNT,
                            look->look_y * DEGREES_PER_MOUSE_COUNT);
    gait_free_camera_zoom(camera, look->scroll);
    return true;
}

/* The character, if the camera has it in the picture; in first person, what it aims at. */
static gait_subject subject_of_view(gait_game *game, const gait_draw_camera *camera)
{
    const gait_view *view = gait_game_view(game);
    gait_subject subject = {0};
    if (gait_game_figure_count(game) == 0) return subject;
    if (!view->show_player) {
        gait_vec3 ahead = gait_quat_rotate(camera->rotation, GAIT_FORWARD);
        gait_subject_add_ball(&subject, v3_add(camera->position, ahead), 0.1);
        return subject;
    }
    gait_figure player = gait_game_figure(game, 0);
    gait_subject_add_figure(&subject, &player);
    gait_picture_box box;
    bool in_picture = gait_subject_box(&subject, camera, view->aspect, &box) && box.left < 1.0 &&
                      box.right > -1.0 && box.bottom < 1.0 && box.top > -1.0;
    return in_picture ? subject : (gait_subject){0};
}

bool gait_workbench_aim(gait_workbench *workbench, double dt, gait_draw_camera *camera)
{
    gait_game *game = workbench->session->game;
    gait_free_camera *free_camera = &workbench->free_camera;
    double aspect = gait_game_view(game)->aspect;
    bool is_free = gait_free_camera_view(free_camera, workbench->framing.stage, aspect, dt, camera);
    gait_subject subject =
        free_camera->on ? gait_free_camera_follow(free_camera, game, latest_trail(workbench), dt)
                        : subject_of_view(game, camera);
    gait_framing_apply(&workbench->framing, &subject, aspect, dt, camera);
    return is_free;
}

static void draw_panel(gait_workbench *workbench, gait_rect *area, double dt)
{
    gait_rect rect = gait_cut_right(area, PANEL_WIDTH);
    gait_cut_right(area, GAP);
    gait_panel_section sections[] = {
        gait_feel_section_update(&workbench->feel, workbench->session->game, (float)dt)};
    gait_panel_draw(&workbench->panel, &workbench->tuner, rect, sections, GAIT_COUNT(sections));
}

/* In slow motion too, or a forgotten one would pass for the style's own feel. */
static bool shows_timeline(const gait_workbench *workbench, bool hud_hidden)
{
    const gait_playback *playback = &workbench->playback;
    return workbench->panel_open || playback->paused || playback->rewinding ||
           workbench->session->replay || (playback->slowness > 0 && !hud_hidden);
}

static void draw_timeline(gait_workbench *workbench, gait_rect *area)
{
    const gait_playback *playback = &workbench->playback;
    gait_timeline_state state = {
        .game = workbench->session->game,
        .paused = playback->paused,
        .looping = playback->looping,
        .free_camera = workbench->free_camera.on,
        .edited = playback->paused && playback->rewind.edited,
        .speed = gait_playback_speed(playback),
        .from = playback->rewind.from,
        .to = playback->rewind.to,
    };
    gait_rect rect = gait_cut_bottom(area, GAIT_TIMELINE_HEIGHT);
    gait_cut_bottom(area, GAP);
    gait_workbench_command(workbench,
                           gait_timeline_bar_draw(&workbench->timeline_bar, &state, rect));
}

void gait_workbench_draw(gait_workbench *workbench, gait_rect *area, bool hud_hidden, double dt)
{
    if (workbench->panel_open && gait_session_is_tunable(workbench->session)) {
        draw_panel(workbench, area, dt);
    }
    if (shows_timeline(workbench, hud_hidden)) draw_timeline(workbench, area);
}
