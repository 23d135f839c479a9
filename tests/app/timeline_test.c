/* The timeline's lanes, its keys and its pins, under a pointer and a keyboard. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "app/whole_app.h"
#include "sim/hash.h"
#include "ui/toolkit/widgets.h"

/* Runs at 3 m/s, and jumps along an exact parabola. */
static const char JUMPER[] =
    "local params = gait.params { { 'launch', 5 }, { 'gravity', 20 },\n"
    "  { 'pace', curve = { { 0, 3 }, { 1, 3 } } } }\n"
    "return { params = params, camera = 'orbit',\n"
    "  presets = { high = { launch = 10 }, quick = { pace = { { 0, 6 } } } },\n"
    "  tick = function(player, input, dt)\n"
    "    local state = player.state\n"
    "    if player.grounded then state.rise = input:pressed('jump') and params.launch or -1 end\n"
    "    state.rise = (state.rise or 0) - params.gravity * dt\n"
    "    state.flown = (state.flown or 0) + (player.grounded and 0 or gait.time())\n"
    "    state.move = state.rise > 0 and 'jump' or nil\n"
    "    player:move(vec3(params.pace(0), state.rise + params.gravity * dt / 2, 0) * dt)\n"
    "end }";

/* Places on the timeline while the panel is open, in points. It shows all of TICKS. */
enum { TICKS = 253, LEFT = 130, POINTS_A_TICK = 2, MOVE_Y = 492, JUMP_Y = 512 };

static gait_gui_input input;

static float x_of(double tick)
{
    return (float)(LEFT + tick * POINTS_A_TICK);
}

static void point_at(float x, float y, bool down)
{
    input = (gait_gui_input){.width = WIDTH,
                             .height = HEIGHT,
                             .scale = 1,
                             .has_pointer = true,
                             .pointer = {x, y},
                             .buttons = {down}};
    for (int i = 0; i < 3; i++) {
        gait_workbench_advance(&app->workbench, 1.0 / 60, false);
        gait_rect area = gait_inset(gait_gui_begin_frame(&input), GAIT_MARGIN, GAIT_MARGIN);
        gait_workbench_draw(&app->workbench, &area, false, 1.0 / 60);
        gait_gui_end_frame(false);
    }
}

static void take_hold(float x, float y)
{
    point_at(x, y, false);
    point_at(x, y, true);
}

static void drag(double from_tick, double to_tick)
{
    take_hold(x_of(from_tick), JUMP_Y);
    point_at(x_of((from_tick + to_tick) / 2), JUMP_Y, true);
    point_at(x_of(to_tick), JUMP_Y, false);
}

static uint64_t press_key(gait_button key)
{
    tap(key);
    return play(1);
}

/* Plays with jump held from tick 101 to 120 and from 201 to 205, and pauses. */
static void play_two_jumps(void)
{
    start(JUMPER);
    gait_game *game = app->session.game;
    for (int tick = 1; tick <= TICKS; tick++) {
        gait_input_press(gait_game_input(game), GAIT_ACTION_JUMP,
                         (tick > 100 && tick <= 120) || (tick > 200 && tick <= 205));
        play(1);
    }
    assert_int_equal(press_key('P'), TICKS);
}

static void assert_first_press(uint64_t first, uint64_t last)
{
    const gait_lane *lane = &gait_game_lanes(app->session.game)->actions[GAIT_ACTION_JUMP];
    assert_int_equal(lane->spans.count, 2);
    assert_int_equal(lane->spans.items[0].ticks.first, first);
    assert_int_equal(lane->spans.items[0].ticks.last, last);
}

/* The one in the colours of its moves. */
static const gait_draw_trail *latest_trail(void)
{
    const gait_trail_view *view = gait_workbench_trails(&app->workbench);
    for (size_t i = 0; i < view->count; i++) {
        if (view->trails[i].colors) return &view->trails[i];
    }
    fail_msg("no trail is coloured by move");
    return NULL;
}

static uint64_t take_off_of_trail(void)
{
    const gait_draw_trail *trail = latest_trail();
    size_t index = 0;
    while (index < trail->count && trail->points[index].grounded) index++;
    return app->workbench.playback.rewind.from + index;
}

static uint64_t hash_now(void)
{
    return gait_sim_hash(gait_game_sim(app->session.game));
}

TEST(the_trail_has_the_colours_of_the_lane_of_moves)
{
    static const uint64_t ticks[] = {95, 112, 128}; /* on the ground, rising and falling */
    play_two_jumps();
    draw();
    gait_rgba colors[GAIT_COUNT(ticks)];
    for (size_t i = 0; i < GAIT_COUNT(ticks); i++) {
        gait_srgba of = latest_trail()->colors[ticks[i] - app->workbench.playback.rewind.from];
        colors[i] = (gait_rgba)lroundf(of.r * 255) << 24 | (gait_rgba)lroundf(of.g * 255) << 16 |
                    (gait_rgba)lroundf(of.b * 255) << 8;
        assert_true(has_color((int)x_of((double)ticks[i]), MOVE_Y - 6, colors[i]));
    }
    assert_true(colors[0] != colors[1] && colors[1] != colors[2] && colors[0] != colors[2]);
}

TEST(keys_go_to_each_change_or_to_those_of_one_lane)
{
    play_two_jumps();
    gait_playback_seek(&app->workbench.playback, 50);
    assert_int_equal(press_key('N'), 101);
    uint64_t apex = press_key('N');
    assert_in_range(apex, 114, 116);
    assert_int_equal(press_key('N'), 121);
    assert_int_equal(press_key('B'), apex);

    take_hold(60, JUMP_Y);
    point_at(60, JUMP_Y, false);
    static const uint64_t edges[] = {121, 201, 206, 206};
    for (size_t i = 0; i < GAIT_COUNT(edges); i++) assert_int_equal(press_key('N'), edges[i]);
    assert_int_equal(times_reported("No later change"), 1);
}

TEST(the_trail_follows_a_press_while_it_is_dragged)
{
    play_two_jumps();
    take_hold(x_of(110), JUMP_Y);
    for (uint64_t later = 5; later <= 25; later += 10) {
        point_at(x_of((double)(110 + later)), JUMP_Y, true);
        assert_first_press(101 + later, 120 + later);
        assert_int_equal(take_off_of_trail(), 101 + later);
    }
    point_at(x_of(250), JUMP_Y, true); /* it stops a tick short of the next */
    assert_first_press(180, 199);
    point_at(x_of(40), JUMP_Y, false); /* and the stretch grows to cover it */
    assert_first_press(31, 50);
    assert_int_equal(take_off_of_trail(), 31);
    assert_int_equal(gait_game_ticks(app->session.game), TICKS);
}

TEST(the_ends_of_a_press_are_dragged_and_the_rest_of_its_lane_scrubs)
{
    play_two_jumps();
    drag(121, 141);
    assert_first_press(101, 140);
    drag(100, 90);
    assert_first_press(91, 140);
    drag(141, 10);
    assert_first_press(91, 91);
    drag(160, 170);
    assert_first_press(91, 91);
    assert_int_equal(gait_game_ticks(app->session.game), 170);
}

TEST(a_drag_is_one_step_to_undo_in_turn_with_the_sliders)
{
    play_two_jumps();
    uint64_t played = hash_now();
    drag(110, 140);
    uint64_t dragged = hash_now();
    gait_tuner_set(&app->workbench.tuner, GAIT_ROLE_STYLE, "launch", gait_param_number(7), false);
    press_key('Z');
    assert_true(hash_now() == dragged && dragged != played);
    press_key('Z');
    assert_first_press(101, 120);
    assert_true(hash_now() == played);
    press_key('Y');
    assert_true(hash_now() == dragged);

    /* Once play has gone on from before it, there is no press to put back. */
    gait_playback_seek(&app->workbench.playback, 50);
    press_key('P');
    play(5);
    press_key('P');
    press_key('Z');
    assert_int_equal(times_reported("Nothing to undo"), 1);
}

static gait_fact fact_of(size_t slot, gait_fact_kind kind, const char *name)
{
    gait_fact like = {.kind = kind};
    gait_copy_cut(like.name, sizeof like.name, name);
    const gait_fact *fact = gait_pin_find(&app->workbench.pinboard.pins[slot], &like);
    assert_non_null(fact);
    return fact ? *fact : like;
}

static double outcome_of(size_t slot, const char *name)
{
    return fact_of(slot, GAIT_FACT_OUTCOME, name).value.number;
}

static bool differs(size_t a, size_t b, gait_fact_kind kind, const char *name)
{
    const gait_pin *pins[] = {&app->workbench.pinboard.pins[a], &app->workbench.pinboard.pins[b]};
    gait_fact fact = fact_of(a, kind, name);
    return gait_pins_differ(pins, 2, &fact);
}

static size_t count_trails_named(const char *name)
{
    const gait_trail_view *view = gait_workbench_trails(&app->workbench);
    size_t count = 0;
    for (size_t i = 0; i < view->count; i++)
        count += view->trails[i].name && strcmp(view->trails[i].name, name) == 0;
    return count;
}

TEST(presets_lie_side_by_side_and_the_tuning_stays_as_it_was)
{
    play_two_jumps();
    gait_tuner_set(&app->workbench.tuner, GAIT_ROLE_STYLE, "gravity", gait_param_number(25), false);
    play(1);
    uint64_t tuned = hash_now();
    gait_workbench_command(&app->workbench,
                           (gait_timeline_request){.command = GAIT_TIMELINE_PIN_PRESETS});
    draw();
    assert_true(hash_now() == tuned);
    assert_int_equal(
        count_trails_named("style") + count_trails_named("high") + count_trails_named("quick"), 3);

    assert_near(outcome_of(0, "apex"), 5.0 * 5.0 / 40, 0.011);
    assert_near(outcome_of(1, "apex"), 10.0 * 10.0 / 40, 0.011);
    assert_near(outcome_of(1, "time to apex"), 0.5, 0.011);
    assert_near(outcome_of(1, "air time"), 1.0, 0.021);
    assert_near(outcome_of(1, "lands away"), 3.0, 0.06);
    assert_near(outcome_of(2, "top speed"), 6.0, 0.011);
    assert_true(differs(0, 1, GAIT_FACT_SETTING, "launch") &&
                differs(0, 2, GAIT_FACT_SETTING, "pace"));
    assert_false(differs(0, 1, GAIT_FACT_SETTING, "pace") ||
                 differs(0, 2, GAIT_FACT_OUTCOME, "apex"));
}

TEST(pins_outlast_edits_and_play_until_they_are_removed)
{
    play_two_jumps();
    press_key('T');
    drag(110, 140);
    press_key('T');
    assert_string_equal(fact_of(0, GAIT_FACT_PLAY, "jump held").value.text,
                        "101 to 120, 201 to 205");
    assert_string_equal(fact_of(1, GAIT_FACT_PLAY, "jump held").value.text,
                        "131 to 150, 201 to 205");
    assert_int_equal(count_trails_named("style 2"), 1);

    press_key('P');
    assert_int_equal(gait_workbench_trails(&app->workbench)->count, 0);
    press_key('P');
    take_hold(210, 66);
    point_at(210, 66, false);
    assert_int_equal(count_trails_named("style"), 0);
    assert_int_equal(count_trails_named("style 2"), 1);

    for (int i = 0; i < GAIT_MAX_PINS; i++) press_key('T');
    assert_int_equal(times_reported("There is room for 8 pins"), 1);
}

TEST(the_cameras_path_is_where_the_camera_went_and_follows_an_edit)
{
    play_two_jumps();
    gait_vec3 eye = gait_game_view(app->session.game)->position;
    assert_int_equal(count_trails_named("camera"), 0);
    press_key('V');
    const gait_trail_view *view = gait_workbench_trails(&app->workbench);
    assert_string_equal(view->trails[1].name, "camera");
    assert_near(v3_distance(view->trails[1].points[view->trails[1].count - 1].position, eye), 0,
                0.3);

    gait_tuner_apply_preset(&app->workbench.tuner, GAIT_ROLE_STYLE, "quick");
    play(1);
    const gait_draw_trail *path = &gait_workbench_trails(&app->workbench)->trails[3];
    assert_string_equal(path->name, "camera");
    assert_near(path->points[path->count - 1].position.x - eye.x, 3.0 * 3.0, 0.5);
}

TEST(the_inspector_follows_the_tick_on_show)
{
    play_two_jumps();
    gait_playback_seek(&app->workbench.playback, 101);
    uint64_t hash = hash_now();
    tap('I');
    draw();
    int marked = 0;
    for (int y = 54; y < 200; y++) {
        marked += !has_color(28, y, GAIT_COLOR_PANEL) && has_color(28, y - 1, GAIT_COLOR_PANEL);
    }
    assert_int_equal(marked, 2); /* the move and the rise */
    assert_true(hash_now() == hash && gait_game_ticks(app->session.game) == 101);
    press_key('P');
    assert_false(gait_workbench_shows_sidebar(&app->workbench));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_trail_has_the_colours_of_the_lane_of_moves, stop),
        cmocka_unit_test_teardown(keys_go_to_each_change_or_to_those_of_one_lane, stop),
        cmocka_unit_test_teardown(the_trail_follows_a_press_while_it_is_dragged, stop),
        cmocka_unit_test_teardown(the_ends_of_a_press_are_dragged_and_the_rest_of_its_lane_scrubs,
                                  stop),
        cmocka_unit_test_teardown(a_drag_is_one_step_to_undo_in_turn_with_the_sliders, stop),
        cmocka_unit_test_teardown(presets_lie_side_by_side_and_the_tuning_stays_as_it_was, stop),
        cmocka_unit_test_teardown(pins_outlast_edits_and_play_until_they_are_removed, stop),
        cmocka_unit_test_teardown(the_cameras_path_is_where_the_camera_went_and_follows_an_edit,
                                  stop),
        cmocka_unit_test_teardown(the_inspector_follows_the_tick_on_show, stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
