/* The tuning panel under a pointer and a keyboard: curves, undo and redo, folds and the search. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "app/whole_app.h"
#include "game/frame.h"
#include "game/history/timeline.h"
#include "game/reload.h"
#include "ui/toolkit/widgets.h"

#define CURVED                                                                                   \
    "local params = gait.params { { 'c', curve = { { 0, 2 }, { 0.5, 10 }, { 1, 4 } }, min = 0, " \
    "max = 20 }, { 'look', curve = { { 0, 0 } } } }\n"                                           \
    "return { params = params, frame = function() params.look(0.25) end,\n"                      \
    "  tick = function(player, input, dt) if gait.time() < 2.5 then\n"                           \
    "    player:move(vec3(params.c(gait.time()) * dt, 0, 0)) end end }"

/* Twelve headings, "Part 1" and so on, each with five switches: p1_a to p1_e. */
#define LONG                                                                                       \
    "local list = {} for part = 1, 12 do list[#list + 1] = 'Part ' .. part\n"                      \
    "  for _, letter in ipairs { 'a', 'b', 'c', 'd', 'e' } do list[#list + 1] = { 'p' .. part .. " \
    "'_' "                                                                                         \
    ".. letter, false, tip = part == 9 and letter == 'd' and 'Floaty' or nil } end end\n"          \
    "return { params = gait.params(list), tick = function() end }"

/* Places in the panel, in points. The rows are those of a list that has a search. */
enum { PLOT_LEFT = 54, PLOT_WIDTH = 225, PLOT_BOTTOM = 162, PLOT_HEIGHT = 80, FOOTER_Y = 181 };
enum { X_BOX = 60, Y_BOX = 150, REMOVE = 250, SIDE = 306, SEARCH_Y = 61, FIRST_ROW = 91, ROW = 29 };

static gait_gui_input input;

static void frame(void)
{
    input.width = WIDTH;
    input.height = HEIGHT;
    input.scale = 1;
    input.has_pointer = true;
    gait_gui_begin_frame(&input);
    gait_panel_draw(&app->workbench.panel, &app->workbench.tuner, (gait_rect){0, 0, 330, HEIGHT},
                    NULL, 0);
    gait_gui_end_frame(false);
    input.typed_count = 0;
}

static void settle(void)
{
    for (int i = 0; i < 4; i++) frame();
}

static void point_at(gait_gui_point at)
{
    input.pointer = at;
    settle();
}

static void hold(int button, bool down)
{
    input.buttons[button] = down;
    settle();
}

static void click_with(int button, gait_gui_point at)
{
    point_at(at);
    hold(button, true);
    hold(button, false);
}

static void click(int x, int y)
{
    click_with(0, (gait_gui_point){(float)x, (float)y});
}

static void drag(gait_gui_point from, gait_gui_point to)
{
    point_at(from);
    hold(0, true);
    point_at((gait_gui_point){(from.x + to.x) / 2, (from.y + to.y) / 2});
    point_at(to);
    hold(0, false);
}

static void type(const char *text, gait_gui_key last)
{
    for (; *text; text++) input.typed[input.typed_count++] = (uint32_t)*text;
    settle();
    input.keys[last] = true;
    frame();
    input.keys[last] = false;
    settle();
}

static gait_gui_point on_plot(float x, float y)
{
    return (gait_gui_point){roundf(PLOT_LEFT + x * PLOT_WIDTH),
                            roundf(PLOT_BOTTOM - y / 20 * PLOT_HEIGHT)};
}

static const gait_param *param(const char *name)
{
    return gait_tuning_find(gait_game_tuning(app->session.game), GAIT_ROLE_STYLE, name, NULL);
}

static const char *keys(void)
{
    static char written[256];
    gait_text text = {0};
    gait_param_value_write(&text, param("c")->value, '"');
    size_t size = 0;
    for (const char *at = text.bytes; *at; at++) {
        if (*at != ' ') written[size++] = *at;
    }
    written[size] = '\0';
    gait_text_free(&text);
    return written;
}

TEST(a_key_is_dragged_within_the_range_and_between_its_neighbours)
{
    start(CURVED);
    drag(on_plot(0.5f, 10), on_plot(0.51f, 15));
    assert_string_equal(keys(), "{{0,2},{0.5,15},{1,4}}");
    drag(on_plot(0.5f, 15), on_plot(0.2f, 5));
    assert_string_equal(keys(), "{{0,2},{0.2,5},{1,4}}");
    drag(on_plot(0.2f, 5), on_plot(1.5f, 30));
    assert_string_equal(keys(), "{{0,2},{0.99,20},{1,4}}");
    drag(on_plot(1, 4), on_plot(2, 4));
    assert_string_equal(keys(), "{{0,2},{0.99,20},{2,4}}");
}

TEST(keys_are_added_removed_and_reset)
{
    start(CURVED);
    click_with(0, on_plot(0.5f, 10));
    assert_false(param("c")->differs);
    click_with(0, on_plot(0.2f, 18));
    assert_string_equal(keys(), "{{0,2},{0.2,18},{0.5,10},{1,4}}");
    click(REMOVE, FOOTER_Y);
    assert_false(param("c")->differs);
    click_with(1, on_plot(0, 2));
    click_with(1, on_plot(1, 4));
    click_with(1, on_plot(0.5f, 10));
    assert_string_equal(keys(), "{{0.5,10}}");
    assert_int_equal(times_reported("at least one key"), 1);
    click(SIDE, 60);
    assert_false(param("c")->differs);
}

TEST(a_typed_key_may_pass_its_neighbours_but_not_land_on_one)
{
    start(CURVED);
    click_with(0, on_plot(0.5f, 10));
    click(Y_BOX, FOOTER_Y);
    type("7,125", GAIT_GUI_KEY_ENTER);
    click(Y_BOX, FOOTER_Y);
    type("21", GAIT_GUI_KEY_ENTER);
    click(X_BOX, FOOTER_Y);
    type("1", GAIT_GUI_KEY_ENTER);
    assert_false(param("c")->differs);
    assert_true(times_reported("not '7,125'") && times_reported("from 0 to 20") &&
                times_reported("already a key at 1"));
    click(X_BOX, FOOTER_Y);
    type("3", GAIT_GUI_KEY_ENTER);
    click(Y_BOX, FOOTER_Y);
    type("7.125", GAIT_GUI_KEY_SHIFT);
    click_with(0, on_plot(0.5f, 19));
    assert_string_equal(keys(), "{{0,2},{1,4},{3,7.125}}");
}

TEST(a_drag_is_one_step_to_undo_and_to_redo)
{
    start(CURVED);
    gait_tuner *tuner = &app->workbench.tuner;
    drag(on_plot(0.2f, 18), on_plot(0.2f, 12));
    drag(on_plot(1, 4), on_plot(1, 0));
    gait_tuner_undo(tuner);
    assert_string_equal(keys(), "{{0,2},{0.2,12},{0.5,10},{1,4}}");
    gait_tuner_undo(tuner);
    assert_false(param("c")->differs);
    gait_tuner_redo(tuner);
    gait_tuner_redo(tuner);
    assert_string_equal(keys(), "{{0,2},{0.2,12},{0.5,10},{1,0}}");

    gait_tuner_undo(tuner);
    drag(on_plot(0, 2), on_plot(0, 6));
    gait_tuner_redo(tuner);
    assert_string_equal(keys(), "{{0,6},{0.2,12},{0.5,10},{1,4}}");
    assert_int_equal(times_reported("Nothing to redo"), 1);
}

static double reading(const char *name)
{
    return gait_tuning_reading(gait_game_tuning(app->session.game), GAIT_ROLE_STYLE, name);
}

TEST(the_mark_is_where_the_tick_on_show_read_the_curve)
{
    start(CURVED);
    play(200);
    tap('P');
    play(1);
    assert_true(isnan(reading("c")));
    assert_near(reading("look"), 0.25, 0);
    for (uint64_t tick = 125; tick > 55; tick--) {
        gait_timeline_seek(gait_game_history(app->session.game), tick);
        assert_near(reading("c"), (double)tick / 60, 1e-12);
    }
    gait_timeline_seek(gait_game_history(app->session.game), 30);
    draw();
    int x = WIDTH - 342;
    while (x < WIDTH && !has_color(x, 12 + PLOT_BOTTOM - PLOT_HEIGHT / 2, GAIT_COLOR_GOOD)) x++;
    assert_near(x - (WIDTH - 342), PLOT_LEFT + PLOT_WIDTH / 2.0, 12);
}

TEST(the_trail_follows_a_key_while_it_is_held)
{
    start(CURVED);
    play(60);
    tap('P');
    play(1);
    double played = gait_game_figure(app->session.game, 0).position.x;
    point_at(on_plot(0.5f, 10));
    hold(0, true);
    point_at(on_plot(0.5f, 20));
    gait_workbench_advance(&app->workbench, 1.0 / 60, false);
    const gait_draw_trail *trails = gait_workbench_trails(&app->workbench)->trails;
    assert_int_equal(app->workbench.trail_view.count, 2);
    assert_near(trails[1].points[trails[1].count - 1].position.x, played + 5.8, 0.1);
    hold(0, false);
}

/* Clicks a row, and gives the name of the switch that this turned on. */
static const char *switch_on_row(int row)
{
    click(100, FIRST_ROW + row * ROW);
    size_t count;
    const gait_param *params =
        gait_tuning_params(gait_game_tuning(app->session.game), GAIT_ROLE_STYLE, &count);
    const char *name = "";
    for (size_t i = 0; i < count; i++) {
        if (params[i].differs) name = params[i].name;
    }
    if (*name) click(100, FIRST_ROW + row * ROW);
    return name;
}

TEST(a_long_list_starts_folded_and_folds_outlast_a_reload)
{
    start(LONG);
    assert_string_equal(switch_on_row(5), "p1_e");
    assert_string_equal(switch_on_row(7), ""); /* which opens the third heading */
    assert_string_equal(switch_on_row(0), ""); /* and this folds the first */
    scratch_text("style.lua", LONG " -- edited");
    assert_int_equal(gait_game_reload(app->session.game, NULL), GAIT_RELOAD_DONE);
    assert_string_equal(switch_on_row(3), "p3_a");
    click(SIDE, SEARCH_Y);
    click(SIDE, SEARCH_Y);
    assert_string_equal(switch_on_row(7), "p2_a");
}

TEST(the_search_finds_words_in_names_headings_and_then_tips)
{
    start(LONG);
    click(100, SEARCH_Y);
    type("e PART 12", GAIT_GUI_KEY_ENTER);
    assert_string_equal(switch_on_row(1), "p12_e");
    assert_string_equal(switch_on_row(2), "");
    click(100, SEARCH_Y);
    type("floaty", GAIT_GUI_KEY_ENTER);
    assert_string_equal(switch_on_row(1), "p9_d");
    click(100, SEARCH_Y);
    type("", GAIT_GUI_KEY_ESCAPE);
    assert_string_equal(switch_on_row(1), "p1_a");
}

TEST(a_unit_never_runs_into_its_number)
{
    static const char *const UNITS[][2] = {{"1/s", "/s"},      {" 1 / s²", "/ s²"}, {"m/s", "m/s"},
                                           {"10/s", "× 10/s"}, {".1 m", "× .1 m"},  {"", ""}};
    for (size_t i = 0; i < GAIT_COUNT(UNITS); i++) {
        gait_unit_label label = gait_ui_unit(UNITS[i][0]);
        assert_string_equal(label.text, UNITS[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_key_is_dragged_within_the_range_and_between_its_neighbours,
                                  stop),
        cmocka_unit_test_teardown(keys_are_added_removed_and_reset, stop),
        cmocka_unit_test_teardown(a_typed_key_may_pass_its_neighbours_but_not_land_on_one, stop),
        cmocka_unit_test_teardown(a_drag_is_one_step_to_undo_and_to_redo, stop),
        cmocka_unit_test_teardown(the_mark_is_where_the_tick_on_show_read_the_curve, stop),
        cmocka_unit_test_teardown(the_trail_follows_a_key_while_it_is_held, stop),
        cmocka_unit_test_teardown(a_long_list_starts_folded_and_folds_outlast_a_reload, stop),
        cmocka_unit_test_teardown(the_search_finds_words_in_names_headings_and_then_tips, stop),
        cmocka_unit_test(a_unit_never_runs_into_its_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
