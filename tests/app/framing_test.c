/* Neither the interface nor a wall hides the character, or the place where it lands. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "app/interface.h"
#include "app/scene/options.h"
#include "app/whole_app.h"
#include "game/frame.h"
#include "sim/scene/names.h"
#include "ui/toolkit/theme.h"
#include <gait/query.h>
#include <glad/gl.h>

/* Runs along x, hops from 0.5 s to 1.5 s, and stops at 2 s. It fills the log and the watches. */
#define HOPPER(camera, walls)                                                                      \
    "local params = gait.params { { 'speed', 4, min = 0, max = 20 }, { 'drift', 0 } }\n"           \
    "return { params = params, camera = '" camera "', start = function(player)\n"                  \
    "  local function wall(x, y, z, ...) player.world:box { center = { x, y, z }, size = { ... } " \
    "} end\n" walls " end,\n"                                                                      \
    "  tick = function(player, input, dt) local t = gait.time()\n"                                 \
    "    for i = 1, 8 do gait.watch('watch ' .. i, t) gait.log(i .. ('-'):rep(150) .. t) end\n"    \
    "    local rise = t > 0.5 and t < 1.6 and (1 - t) * 6 or -1\n"                                 \
    "    if t < 2 then player:move(vec3(params.speed, rise, params.drift) * dt) end end }"

static int width, height;

static gait_draw_camera camera_on_show(void)
{
    gait_draw_camera camera = gait_draw_camera_of(gait_game_view(app->session.game));
    gait_workbench_aim(&app->workbench, 0.0, &camera);
    return camera;
}

/* Leaves in `picture` the interface alone, on magenta. */
static void draw_interface(void)
{
    glClear(GL_COLOR_BUFFER_BIT);
    gait_app_draw_interface(app, 0.0, true);
    gait_picture_free(&picture);
    assert_true(gait_picture_read(&picture, width, height, NULL));
}

static void assert_seen(gait_vec3 point, const char *what)
{
    gait_draw_camera camera = camera_on_show();
    double x, y;
    assert_true(gait_draw_list_project(&camera, point, width, height, &x, &y));
    const gait_scene *scene = gait_game_scene(app->session.game);
    gait_filter filter = {.skip_layers = GAIT_LAYER(gait_scene_find_layer(scene, "player"))};
    gait_hit hit;
    if (gait_world_linecast(scene->world, camera.position, point, &filter, &hit))
        fail_msg("a wall hides %s", what);
    if (x < 0 || x >= width || y < 0 || y >= height) fail_msg("%s is out of the picture", what);
    if (memcmp(&picture.rgb[((int)y * width + (int)x) * 3], "\xff\x00\xff", 3) != 0)
        fail_msg("at %dx%d, the interface covers %s at %.0f, %.0f", width, height, what, x, y);
}

static void assert_character_seen(void)
{
    draw_interface();
    gait_figure player = gait_game_figure(app->session.game, 0);
    assert_seen(v3_along(player.position, GAIT_UP, 0.05), "the feet");
    assert_seen(v3_along(player.position, GAIT_UP, player.height), "the head");
    for (int side = 0; side < 4; side++) {
        gait_vec3 out = v3(side == 0   ? 1
                           : side == 1 ? -1
                                       : 0,
                           0,
                           side == 2   ? 1
                           : side == 3 ? -1
                                       : 0);
        assert_seen(
            v3_along(v3_along(player.position, GAIT_UP, player.height / 2), out, player.radius),
            "a side");
    }
}

static void assert_landing_and_character_seen(void)
{
    assert_character_seen();
    gait_draw_trail trail = gait_workbench_trails(&app->workbench)->whole;
    size_t landing = trail.count - 1;
    while (trail.points[landing - 1].grounded) landing--;
    assert_seen(v3_along(trail.points[landing].position, GAIT_UP, 0.1), "the landing");
}

static void open_at(const char *source, int new_width, int new_height)
{
    width = new_width;
    height = new_height;
    start_sized(source, width, height);
    glClearColor(1, 0, 1, 1);
}

static void tune(const char *name, double number)
{
    gait_tuner_set(&app->workbench.tuner, GAIT_ROLE_STYLE, name, gait_param_number(number), false);
    play(90);
}

static void add_toasts(void)
{
    for (int i = 0; i < 4; i++)
        gait_toast_add(&app->toasts, GAIT_TOAST_ERROR,
                       "Message %d, which runs on\nto a second line", i);
}

TEST(nothing_covers_the_character_in_a_small_window)
{
    static const int SIZES[][2] = {{640, 360}, {800, 600}, {960, 540}, {1280, 720}, {400, 700}};
    for (size_t i = 0; i < GAIT_COUNT(SIZES); i++) {
        if (i > 0) stop(NULL);
        open_at(HOPPER("orbit", ""), SIZES[i][0], SIZES[i][1]);
        add_toasts();
        play(140);
        assert_character_seen();
        tap(GAIT_KEY_TAB);
        play(30);
        assert_character_seen();
        tap('P');
        play(50);
        assert_landing_and_character_seen();
    }
}

TEST(an_error_leaves_the_character_in_sight_and_takes_back_the_word_of_a_reload)
{
    open_at(HOPPER("orbit", ""), 640, 360);
    tap(GAIT_KEY_TAB);
    play(5);
    scratch_text("style.lua", "return { camera = 'orbit', tick = function() error('no') end }");
    while (times_reported("Reloaded") == 0) play(1);
    play(2);
    assert_non_null(gait_game_problem(app->session.game));
    assert_int_equal(app->toasts.count, 0);
    play(40);
    assert_character_seen();
}

TEST(a_tip_keeps_off_the_character)
{
    open_at(HOPPER("orbit", ""), WIDTH, HEIGHT);
    tap(GAIT_KEY_TAB);
    play(30);
    char tip[300] = "";
    memset(tip, 'm', sizeof tip - 1);
    for (int i = 0; i < 3; i++) {
        glClear(GL_COLOR_BUFFER_BIT);
        gait_gui_begin_frame(&(gait_gui_input){.width = WIDTH, .height = HEIGHT, .scale = 1});
        gait_gui_begin_window("panel", (gait_rect){658, 12, 330, 536}, GAIT_COLOR_PANEL);
        gait_gui_touch("row", (gait_rect){670, 220, 279, 26});
        gait_gui_tip(tip);
        gait_gui_end_window();
        gait_gui_end_frame(true);
    }
    assert_true(gait_picture_read(&picture, WIDTH, HEIGHT, NULL));
    assert_true(has_color(666, 300, GAIT_COLOR_POPUP));
    assert_seen(v3_along(gait_game_figure(app->session.game, 0).position, GAIT_UP, 1.2),
                "the chest");
}

TEST(with_the_tools_closed_the_picture_is_the_cameras_own)
{
    open_at(HOPPER("orbit", ""), 640, 360);
    tap(GAIT_KEY_TAB);
    play(30);
    assert_true(camera_on_show().shift_y > 0.0);
    tap(GAIT_KEY_TAB);
    play(200);
    gait_draw_camera own = gait_draw_camera_of(gait_game_view(app->session.game)),
                     shown = camera_on_show();
    assert_memory_equal(&shown, &own, sizeof own);
}

TEST(the_free_camera_follows_a_landing_that_an_edit_moves)
{
    open_at(HOPPER("orbit", "wall(18, 5, 2, 16, 10, 1)"), 640, 360);
    play(140);
    tap('P');
    play(50);
    tune("speed", 11);
    assert_landing_and_character_seen();
    tune("drift", -9);
    assert_landing_and_character_seen();

    gait_free_camera_circle(&app->workbench.free_camera, 10, 0);
    gait_vec3 placed = camera_on_show().position;
    tune("speed", 2);
    assert_near(v3_distance(camera_on_show().position, placed), 0.0, 1e-6);
}

TEST(the_free_camera_finds_the_landing_in_a_pit_and_in_a_tunnel)
{
    static const char *const SOURCES[] = {
        HOPPER("orbit",
               "wall(7, 6, 1, 6, 12, 0.5) wall(7, 6, -1, 6, 12, 0.5) wall(9, 6, 0, 0.5, 12, 3)"),
        HOPPER("first_person", "wall(0, 2, 1.5, 60, 4, 1) wall(0, 2, -1.5, 60, 4, 1) "
                               "wall(0, 3.5, 0, 60, 1, 4) wall(9.5, 2, 0, 1, 4, 4)")};
    for (size_t i = 0; i < GAIT_COUNT(SOURCES); i++) {
        if (i > 0) stop(NULL);
        open_at(SOURCES[i], 640, 360);
        play(140);
        tap('P');
        play(60);
        assert_landing_and_character_seen();
    }
}

static gait_vec3 eye_chosen_for(const char *source)
{
    open_at(source, 640, 360);
    play(140);
    tap('P');
    play(1);
    gait_vec3 eye = gait_orbit_eye(&app->workbench.free_camera.goal);
    stop(NULL);
    return eye;
}

#define SCREEN(fields) "player.world:box { center = { 4, 5, 2 }, size = { 30, 10, 1 }, " fields " }"

TEST(the_free_camera_goes_by_what_is_drawn_and_not_by_what_is_solid)
{
    assert_true(eye_chosen_for(HOPPER("orbit", SCREEN("visible = false"))).z > 2.5);
    assert_true(eye_chosen_for(HOPPER("orbit", SCREEN("solid = false"))).z < 0.0);
}

TEST(the_free_camera_shows_a_missed_jump_and_not_the_sea_from_below)
{
    gait_vec3 eye = eye_chosen_for(
        "return { camera = 'orbit', start = function(player)\n"
        "  player.world:box { center = { 0, 19.5, 0 }, size = { 10, 1, 4 } }\n"
        "  player.world:box { center = { 0, 16, 0 }, size = { 900, 1, 900 }, solid = false }\n"
        "  player:teleport(vec3(0, 20, 0)) end,\n"
        "  tick = function(player, input, dt)\n"
        "    player:move(vec3(4, player.position.x < 5.5 and -1 or -8, 0) * dt) end }");
    assert_true(eye.y > 20.0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(nothing_covers_the_character_in_a_small_window, stop),
        cmocka_unit_test_teardown(
            an_error_leaves_the_character_in_sight_and_takes_back_the_word_of_a_reload, stop),
        cmocka_unit_test_teardown(a_tip_keeps_off_the_character, stop),
        cmocka_unit_test_teardown(with_the_tools_closed_the_picture_is_the_cameras_own, stop),
        cmocka_unit_test_teardown(the_free_camera_follows_a_landing_that_an_edit_moves, stop),
        cmocka_unit_test_teardown(the_free_camera_finds_the_landing_in_a_pit_and_in_a_tunnel, stop),
        cmocka_unit_test(the_free_camera_goes_by_what_is_drawn_and_not_by_what_is_solid),
        cmocka_unit_test(the_free_camera_shows_a_missed_jump_and_not_the_sea_from_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
