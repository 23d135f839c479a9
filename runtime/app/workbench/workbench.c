#include "app/workbench/workbench.h"

#include "base/math/quat.h"
#include "base/system/system.h"
#include "game/frame.h"
#include "game/game.h"
#include "game/mods/style_name.h"
#include "ui/toolkit/layout.h"

static const float PANEL_WIDTH = 330, GAP = 8;
static const double DEGREES_PER_MOUSE_COUNT = 0.1;

/* A write waits for the disk, which a drag would feel on every frame. */
static const double SLOW_WRITE_SECONDS = 1.0;

static void show_message(void *toasts, bool is_trouble, const char *message)
{
    gait_toast_add(toasts, is_trouble ? GAIT_TOAST_ERROR : GAIT_TOAST_SUCCESS, "%s", message);
}

static bool redo_press(void *user, gait_press_move move);

void gait_workbench_start(gait_workbench *workbench, gait_session *session,
                          gait_controller *controller, gait_loading_screen *loading,
                          gait_toasts *toasts)
{
    workbench->session = session;
    workbench->controller = controller;
    workbench->toasts = toasts;
    workbench->playback = (gait_playback){.session = session, .controller = controller};
    workbench->tests = (gait_kept_tools){.game = session->game,
                                         .preset = workbench->tuner.preset[GAIT_ROLE_STYLE],
                                         .loading = loading,
                                         .toasts = toasts};
    workbench->tuner.game = session->game;
    workbench->tuner.toasts = toasts;
    workbench->tuner.move_press = redo_press;
    workbench->tuner.user = workbench;
    const char *preset = gait_style_name_split(session->desc.game.style).preset;
    if (preset)
        gait_copy_cut(workbench->tuner.preset[GAIT_ROLE_STYLE], GAIT_PARAM_TEXT_SIZE, preset);

    /* A run of a set number of frames must give the same result whatever was tuned before it. */
    if (session->desc.unattended || !gait_session_is_tunable(session)) return;
    workbench->unsaved = (gait_unsaved){.tuning = gait_game_tuning(session->game),
                                        .settings = session->desc.game.params,
                                        .setting_count = session->desc.game.param_count,
                                        .has_preset = preset != NULL,
                                        .say = show_message,
                                        .user = toasts};
    gait_workbench_keep_tuning(workbench, false);
}

void gait_workbench_free(gait_workbench *workbench)
{
    gait_unsaved_write(&workbench->unsaved);
    gait_unsaved_free(&workbench->unsaved);
    gait_feel_section_free(&workbench->feel);
    gait_reach_free(&workbench->reach);
    gait_kept_tools_free(&workbench->tests);
    gait_playback_free(&workbench->playback);
    gait_pinboard_clear(&workbench->pinboard);
    gait_trail_view_free(&workbench->trail_view);
}

static void pause_game(gait_workbench *workbench)
{
    if (workbench->playback.paused) return;
    gait_playback_set_paused(&workbench->playback, true);
    workbench->followed_revision = workbench->tuner.revision;

    gait_game *game = workbench->session->game;
    gait_rewind *rewind = &workbench->playback.rewind;
    gait_name_trail(&rewind->before, &workbench->tuner);
    workbench->timeline_bar.fitted =
        (double)(gait_game_ticks(game) - rewind->from) / gait_game_rate(game) + 1.0;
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
    gait_name_trail(&rewind->now, &workbench->tuner);
}

void gait_workbench_resume(gait_workbench *workbench)
{
    if (!workbench->playback.paused) return;
    gait_kept_tools_leave(&workbench->tests);
    gait_playback_set_paused(&workbench->playback, false);
    workbench->controller->wants_mouse = true;
    workbench->free_camera.on = false;
    if (workbench->panel_opened_by_pause) workbench->panel_open = false;
    workbench->panel_opened_by_pause = false;
}

bool gait_workbench_shows_test(const gait_workbench *workbench)
{
    return gait_showing_is_on(&workbench->tests.showing);
}

gait_game *gait_workbench_scene(const gait_workbench *workbench)
{
    const gait_showing *showing = &workbench->tests.showing;
    return gait_showing_is_on(showing) ? showing->fixture.game : workbench->session->game;
}

static void frame_trail(gait_workbench *workbench)
{
    gait_free_camera_frame(&workbench->free_camera, gait_workbench_scene(workbench),
                           gait_workbench_trails(workbench)->whole);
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

static void go_to_change(gait_workbench *workbench, bool forward)
{
    gait_game *game = workbench->session->game;
    const gait_lane_list *lanes = gait_game_lanes(game);
    const gait_lane *only = gait_lane_rows_chosen(&workbench->timeline_bar.lanes, lanes);
    uint64_t tick = gait_game_ticks(game);
    if (!gait_lane_list_step(lanes, only, forward, &tick))
        gait_toast_add(workbench->toasts, GAIT_TOAST_INFO, "No %s change",
                       forward ? "later" : "earlier");
    seek(workbench, tick);
}

static void move_press(gait_workbench *workbench, gait_press_move move, bool continues)
{
    gait_error error;
    pause_game(workbench);
    if (gait_rewind_move_press(&workbench->playback.rewind, workbench->session->game, move,
                               &error)) {
        gait_tuner_note_press(&workbench->tuner, move, continues);
    } else {
        gait_toast_error(workbench->toasts, &error);
    }
}

/* For undo and redo. It pauses first, so that the past never changes under someone's feet. */
static bool redo_press(void *user, gait_press_move move)
{
    gait_workbench *workbench = user;
    gait_game *game = workbench->session->game;
    gait_error error;
    if (!gait_press_check(gait_game_history(game), move, &error)) return false;
    pause_game(workbench);
    return gait_rewind_move_press(&workbench->playback.rewind, game, move, &error);
}

bool gait_workbench_shows_sidebar(const gait_workbench *workbench)
{
    return workbench->sidebar.tab != GAIT_SIDEBAR_CLOSED && !gait_workbench_shows_test(workbench) &&
           (workbench->playback.paused || workbench->sidebar_stays);
}

static void toggle_sidebar(gait_workbench *workbench, gait_sidebar_tab tab)
{
    bool is_open = gait_workbench_shows_sidebar(workbench) && workbench->sidebar.tab == tab;
    workbench->sidebar.tab = is_open ? GAIT_SIDEBAR_CLOSED : tab;
    workbench->sidebar_stays = !workbench->playback.paused;
}

static void pin(gait_workbench *workbench, gait_timeline_command command)
{
    gait_rewind *rewind = &workbench->playback.rewind;
    if (command == GAIT_TIMELINE_PIN_PRESETS && !gait_session_may_tune(workbench->session)) return;
    pause_and_open(workbench);
    follow_edits(workbench);
    workbench->sidebar.tab = GAIT_SIDEBAR_TRAILS;
    if (command == GAIT_TIMELINE_PIN_PRESETS) {
        gait_pinboard_add_presets(&workbench->pinboard, rewind, &workbench->tuner);
        if (workbench->free_camera.on && !workbench->free_camera.steered) frame_trail(workbench);
    } else {
        gait_pinboard_add(&workbench->pinboard,
                          command == GAIT_TIMELINE_PIN ? &rewind->now : &rewind->before,
                          &workbench->tuner);
    }
}

static void toggle_camera_path(gait_workbench *workbench)
{
    /* It shows only in a pause, and only from another camera. */
    workbench->shows_camera_path = !workbench->shows_camera_path || !workbench->playback.paused;
    if (!workbench->shows_camera_path) return;
    pause_and_open(workbench);
    frame_trail(workbench);
}

static void keep_test(gait_workbench *workbench, gait_timeline_request request)
{
    const gait_rewind *rewind = &workbench->playback.rewind;
    follow_edits(workbench);
    gait_stretch stretch = {rewind->from, gait_rewind_end(rewind)};
    workbench->timeline_bar.opens_tests = gait_kept_tools_obey(&workbench->tests, request, stretch);
}

void gait_workbench_leave_test(gait_workbench *workbench)
{
    if (gait_kept_tools_leave(&workbench->tests)) frame_trail(workbench);
}

void gait_workbench_command(gait_workbench *workbench, gait_timeline_request request)
{
    gait_playback *playback = &workbench->playback;
    uint64_t now = gait_game_ticks(workbench->session->game);
    /* The timeline is about the person's own game, so using it goes back there. */
    if (request.command != GAIT_TIMELINE_IDLE && request.command != GAIT_TIMELINE_CYCLE_SPEED)
        gait_workbench_leave_test(workbench);
    switch (request.command) {
    case GAIT_TIMELINE_IDLE: break;
    case GAIT_TIMELINE_PAUSE: pause_game(workbench); break;
    case GAIT_TIMELINE_TOGGLE_PAUSE: toggle_pause(workbench); break;
    case GAIT_TIMELINE_STEP_BACK: seek(workbench, now > 0 ? now - 1 : 0); break;
    case GAIT_TIMELINE_SEEK: seek(workbench, request.tick); break;
    case GAIT_TIMELINE_TOGGLE_CAMERA: toggle_free_camera(workbench); break;
    case GAIT_TIMELINE_PREVIOUS_CHANGE: go_to_change(workbench, false); break;
    case GAIT_TIMELINE_NEXT_CHANGE: go_to_change(workbench, true); break;
    case GAIT_TIMELINE_MOVE_PRESS: move_press(workbench, request.press, request.continues); break;
    case GAIT_TIMELINE_TOGGLE_STATE: toggle_sidebar(workbench, GAIT_SIDEBAR_STATE); break;
    case GAIT_TIMELINE_TOGGLE_TRAILS: toggle_sidebar(workbench, GAIT_SIDEBAR_TRAILS); break;
    case GAIT_TIMELINE_TOGGLE_CAMERA_PATH: toggle_camera_path(workbench); break;
    case GAIT_TIMELINE_PIN:
    case GAIT_TIMELINE_PIN_BEFORE:
    case GAIT_TIMELINE_PIN_PRESETS: pin(workbench, request.command); break;
    case GAIT_TIMELINE_KEEP_TEST:
    case GAIT_TIMELINE_LIST_TESTS:
    case GAIT_TIMELINE_KEEP_LISTED: keep_test(workbench, request); break;
    case GAIT_TIMELINE_UNPIN: gait_pinboard_remove(&workbench->pinboard, request.slot); break;
    case GAIT_TIMELINE_STEP_ON:
        pause_game(workbench);
        gait_playback_step_on(playback);
        break;
    case GAIT_TIMELINE_CYCLE_SPEED:
        gait_playback_cycle_speed(playback);
        gait_toast_add(workbench->toasts, GAIT_TOAST_INFO, "Speed %g×",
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
    gait_lights_outdate(&workbench->tests.lights);
}

void gait_workbench_note_swap(gait_workbench *workbench, gait_role role)
{
    workbench->free_camera.on = false;
    gait_kept_tools_leave(&workbench->tests);
    if (role != GAIT_ROLE_CAMERA) gait_workbench_resume(workbench);
    if (role == GAIT_ROLE_LEVEL) gait_pinboard_clear(&workbench->pinboard);
    gait_reach_note_swap(&workbench->reach, role);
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

void gait_workbench_advance(gait_workbench *workbench, double dt, bool frozen)
{
    gait_feel_section_solve(&workbench->feel, &workbench->tuner);
    if (workbench->playback.paused) {
        follow_edits(workbench);
        gait_rewind_finish(&workbench->playback.rewind, workbench->session->game, dt);
    }
    double played = frozen ? 0.0 : dt * gait_playback_speed(&workbench->playback);
    if (gait_kept_tools_advance(&workbench->tests, played)) frame_trail(workbench);
    bool ended = gait_playback_advance(&workbench->playback, dt, frozen);
    if (workbench->playback.rewinding) gait_workbench_leave_test(workbench);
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
    gait_vec3 wish = v3(move.x, rise, -move.y);
    workbench->reach.follows &= v3_equal(wish, GAIT_ZERO) && look->scroll == 0.0;
    gait_free_camera_move(camera, wish, dt);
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
    gait_game *game = gait_workbench_scene(workbench);
    gait_free_camera *free_camera = &workbench->free_camera;
    double aspect = gait_game_view(workbench->session->game)->aspect;
    bool is_free =
        gait_free_camera_view(free_camera, workbench->framing.viewport, aspect, dt, camera);
    gait_subject subject =
        free_camera->on
            ? gait_free_camera_follow(free_camera, game, workbench->trail_view.whole, dt)
            : subject_of_view(game, camera);
    gait_framing_apply(&workbench->framing, &subject, aspect, dt, camera);
    return is_free;
}

static void draw_panel(gait_workbench *workbench, gait_rect *area, double dt)
{
    gait_rect rect = gait_cut_right(area, PANEL_WIDTH);
    gait_cut_right(area, GAP);
    gait_panel_section sections[] = {
        gait_feel_section_update(&workbench->feel, &workbench->tuner, (float)dt),
        gait_kept_tools_section(&workbench->tests)};
    gait_panel_draw(&workbench->panel, &workbench->tuner, rect, sections, GAIT_COUNT(sections));
    if (!gait_kept_tools_take_click(&workbench->tests)) return;
    pause_game(workbench);
    workbench->playback.looping = workbench->reach.follows = false;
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
    gait_sidebar_tab tab =
        gait_workbench_shows_sidebar(workbench) ? workbench->sidebar.tab : GAIT_SIDEBAR_CLOSED;
    gait_timeline_state state = {
        .game = workbench->session->game,
        .paused = playback->paused,
        .looping = playback->looping,
        .free_camera = workbench->free_camera.on,
        .edited = playback->paused && playback->rewind.edited,
        .shows_state = tab == GAIT_SIDEBAR_STATE,
        .shows_trails = tab == GAIT_SIDEBAR_TRAILS,
        .speed = gait_playback_speed(playback),
        .from = playback->rewind.from,
        .to = playback->rewind.to,
        .tests = workbench->tests.keeper.labels,
        .test_count = workbench->tests.keeper.choices.count,
    };
    gait_workbench_command(workbench,
                           gait_timeline_bar_draw(&workbench->timeline_bar, &state, area));
    gait_cut_bottom(area, GAP);
}

/* In play, pins show only beside their list. */
static gait_trail_set trails_on_show(const gait_workbench *workbench)
{
    const gait_playback *playback = &workbench->playback;
    gait_trail_set set = {.shows_camera_path = workbench->shows_camera_path};
    if (playback->paused) set.now = &playback->rewind.now;
    if (playback->paused && playback->rewind.edited) set.before = &playback->rewind.before;
    bool listed = workbench->sidebar_stays && workbench->sidebar.tab == GAIT_SIDEBAR_TRAILS;
    for (size_t slot = 0; (playback->paused || listed) && slot < GAIT_MAX_PINS; slot++) {
        const gait_pin *pin = &workbench->pinboard.pins[slot];
        if (*pin->name) set.pins[slot] = pin;
    }
    return set;
}

const gait_trail_view *gait_workbench_trails(gait_workbench *workbench)
{
    if (gait_workbench_shows_test(workbench)) {
        gait_trail_view *view = &workbench->trail_view;
        view->trails[0] = view->whole = workbench->tests.showing.trail;
        view->count = 1;
        return view;
    }
    gait_trail_set set = trails_on_show(workbench);
    gait_trail_view_build(&workbench->trail_view, &set, &workbench->timeline_bar.lanes.colors,
                          gait_game_ticks(workbench->session->game));
    return &workbench->trail_view;
}

static void draw_sidebar(gait_workbench *workbench, gait_rect *area)
{
    const gait_playback *playback = &workbench->playback;
    bool standing = playback->paused && !playback->looping && !playback->rewinding;
    gait_trail_set set = trails_on_show(workbench);
    gait_workbench_command(
        workbench,
        gait_sidebar_draw(&workbench->sidebar, workbench->session->game, standing, &set, area));
}

void gait_workbench_draw(gait_workbench *workbench, gait_rect *area, bool hud_hidden, double dt)
{
    if (workbench->panel_open && gait_session_is_tunable(workbench->session)) {
        draw_panel(workbench, area, dt);
    }
    if (shows_timeline(workbench, hud_hidden)) draw_timeline(workbench, area);
    if (gait_workbench_shows_sidebar(workbench)) draw_sidebar(workbench, area);
}
