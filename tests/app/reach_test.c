/* The painted level: what its pixels say, what a slider changes, and where a click sends the ghost.
 */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "app/commands.h"
#include "app/whole_app.h"
#include "app/workbench/exploring.h"
#include "base/math/vec3.h"
#include "game/frame.h"

static const char HOPPER[] =
    "local params = gait.params { { 'launch', 5 } }\n"
    "return { params = params, tick = function(player, input, dt)\n"
    "  local state = player.state\n"
    "  if player.grounded then state.rise = input:pressed('jump') and params.launch or -1 end\n"
    "  state.rise = (state.rise or 0) - 20 * dt\n"
    "  player:move((input:wish() * 4 + vec3(0, state.rise, 0)) * dt)\n"
    "end }";

/* A walled yard, with a block 2 m high in one corner and a pit 6 m deep in another. It is 5 km from
 * the origin, where floats would no longer find their tiles. */
static const char YARD[] =
    "local function box(x, y, z, size) return { center = { 5000 + x, y, z }, size = size } end\n"
    "return { spawn = { 5002, 0, 2 }, build = function(world)\n"
    "  world:box(box(0, -3.5, 2, { 8, 7, 4 }))\n"
    "  world:box(box(2, -3.5, -2, { 4, 7, 4 }))\n"
    "  world:box(box(-2, -6.5, -2, { 4, 1, 4 }))\n"
    "  world:box(box(2.5, 1, -2.5, { 3, 2, 3 }))\n"
    "  for side = -4.5, 4.5, 9 do\n"
    "    world:box(box(side, 0, 0, { 1, 16, 10 }))\n"
    "    world:box(box(0, 0, side, { 10, 16, 1 }))\n"
    "  end\n"
    "end }";

static const char FROM_ABOVE[] = "return { frame = function(view)\n"
                                 "  view.position, view.pitch = vec3(5000, 14, 0), -89\n"
                                 "end }";

static const gait_vec3 FLOOR = {4998.5, 0, 2.5}, BLOCK = {5002.5, 2, -2.5},
                       PIT = {4997.5, -6, -2.5};

static gait_reach *reach;

/* Left alone it would try a million ticks for what is out of reach. */
static void settle(void)
{
    play(1);
    while (reach->outdated || reach->map->ticks < 50000) play(1);
    gait_explore_stop(reach->search);
    while (reach->map->status == GAIT_EXPLORE_RUNNING) play(1);
}

static int open_yard(__attribute__((unused)) void **state)
{
    start(HOPPER);
    assert_true(gait_app_swap(app, GAIT_ROLE_LEVEL, scratch_text("yard.lua", YARD).text));
    assert_true(gait_app_swap(app, GAIT_ROLE_CAMERA, scratch_text("above.lua", FROM_ABOVE).text));
    gait_toasts_drop(&app->toasts, GAIT_TOAST_INFO);
    reach = &app->workbench.reach;
    return 0;
}

static gait_gui_point pixel_of(gait_vec3 point)
{
    double x, y;
    assert_true(gait_draw_list_project(&app->camera, point, WIDTH, HEIGHT, &x, &y));
    return (gait_gui_point){(float)x, (float)y};
}

static gait_vec3 color_at(gait_vec3 point)
{
    gait_gui_point pixel = pixel_of(point);
    const uint8_t *at = &picture.rgb[((int)pixel.y * WIDTH + (int)pixel.x) * 3];
    return v3(at[0] / 255.0, at[1] / 255.0, at[2] / 255.0);
}

/* The kind whose colour the ground has moved most directly toward. */
static gait_reach_kind painted_as(gait_vec3 point, gait_vec3 bare)
{
    gait_vec3 change = v3_sub(color_at(point), bare);
    assert_true(v3_length(change) > 0.05);
    gait_reach_kind best = 0;
    double most = -1.0;
    for (gait_reach_kind kind = 0; kind < GAIT_REACH_KINDS; kind++) {
        gait_srgba color = gait_reach_color(kind);
        gait_vec3 toward = v3_sub(v3((double)color.r, (double)color.g, (double)color.b), bare);
        double cosine = v3_dot(v3_normalized(change), v3_normalized(toward));
        if (cosine > most) most = cosine, best = kind;
    }
    return best;
}

static void set_launch(double speed)
{
    gait_tuner_set(&app->workbench.tuner, GAIT_ROLE_STYLE, "launch", gait_param_number(speed),
                   false);
    settle();
    draw();
}

static void click_at(gait_gui_point at)
{
    app->controller.wants_mouse = false;
    gait_device_event event = {
        .kind = GAIT_DEVICE_PRESS, .code = GAIT_MOUSE_LEFT, .x = at.x, .y = at.y};
    gait_event_queue_add(&app->events, event);
    event.kind = GAIT_DEVICE_RELEASE;
    gait_event_queue_add(&app->events, event);
    play(2);
    while (reach->awaited) play(1);
}

TEST(one_key_paints_the_ground_and_a_slider_shows_what_is_gained_and_lost)
{
    draw();
    gait_vec3 floor = color_at(FLOOR), block = color_at(BLOCK), pit = color_at(PIT);
    tap('H');
    settle();
    draw();
    assert_int_equal(painted_as(FLOOR, floor), GAIT_REACH_REACHED);
    assert_int_equal(painted_as(BLOCK, block), GAIT_REACH_NOT_FOUND);
    assert_int_equal(painted_as(PIT, pit), GAIT_REACH_TRAP);
    assert_true(reach->painting.areas[GAIT_REACH_GAINED] == 0.0);

    set_launch(10);
    assert_int_equal(painted_as(FLOOR, floor), GAIT_REACH_REACHED);
    assert_int_equal(painted_as(BLOCK, block), GAIT_REACH_GAINED);
    assert_true(reach->painting.areas[GAIT_REACH_LOST] == 0.0);

    set_launch(5);
    assert_int_equal(painted_as(BLOCK, block), GAIT_REACH_LOST);
    assert_true(reach->painting.areas[GAIT_REACH_GAINED] == 0.0);

    tap('H');
    draw();
    assert_true(v3_distance(color_at(FLOOR), floor) < 0.02);
}

TEST(a_click_sends_a_ghost_from_the_spawn_and_leaves_the_game_alone)
{
    tap('H');
    settle();
    click_at(pixel_of(BLOCK));
    assert_int_equal(reach->ghost.poses.count, 0);

    click_at(pixel_of(PIT));
    const gait_route_runner *ghost = &reach->ghost;
    assert_true(ghost->poses.count > 30);
    assert_true(v3_distance(ghost->poses.items[0].position, v3(5002, 0, 2)) < 0.1);
    assert_true(v3_distance(ghost->poses.items[ghost->poses.count - 1].position, PIT) < 1.5);
    assert_true(v3_distance(gait_game_figure(app->session.game, 0).position, v3(5002, 0, 2)) < 0.1);
    assert_false(app->workbench.playback.paused);
}

TEST(a_click_on_a_card_does_not_reach_the_ground_behind_it)
{
    static const char LOW[] = "return { frame = function(view)\n"
                              "  view.position, view.pitch = vec3(5002, 0.8, 2.8), -45\n"
                              "end }";
    assert_true(gait_app_swap(app, GAIT_ROLE_CAMERA, scratch_text("low.lua", LOW).text));
    tap('H');
    settle();
    click_at((gait_gui_point){200, 100});
    assert_int_equal(reach->ghost.poses.count, 0);

    click_at((gait_gui_point){260, 100});
    assert_int_not_equal(reach->ghost.poses.count, 0);
}

TEST(a_slider_shows_gains_without_waiting_for_the_search_to_end)
{
    tap('H');
    while (!reach->map || reach->map->ticks < 150000) play(1);
    assert_int_equal(reach->map->status, GAIT_EXPLORE_RUNNING);
    set_launch(10);
    assert_true(reach->painting.areas[GAIT_REACH_GAINED] > 0.0);
}

TEST(another_level_is_not_compared_with_the_last)
{
    tap('H');
    settle();
    static const char ISLAND[] =
        "return { build = function(world)\n"
        "  world:box { center = { 0, -0.5, 0 }, size = { 3, 1, 3 } } end }";
    assert_true(gait_app_swap(app, GAIT_ROLE_LEVEL, scratch_text("island.lua", ISLAND).text));
    settle();
    assert_true(reach->painting.areas[GAIT_REACH_FALL] > 0.0);
    assert_true(reach->painting.areas[GAIT_REACH_GAINED] == 0.0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            one_key_paints_the_ground_and_a_slider_shows_what_is_gained_and_lost, open_yard, stop),
        cmocka_unit_test_setup_teardown(
            a_click_sends_a_ghost_from_the_spawn_and_leaves_the_game_alone, open_yard, stop),
        cmocka_unit_test_setup_teardown(a_click_on_a_card_does_not_reach_the_ground_behind_it,
                                        open_yard, stop),
        cmocka_unit_test_setup_teardown(a_slider_shows_gains_without_waiting_for_the_search_to_end,
                                        open_yard, stop),
        cmocka_unit_test_setup_teardown(another_level_is_not_compared_with_the_last, open_yard,
                                        stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
