/* Tuning that is not saved comes back in the next run. A run here ends as a kill would. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "game/game.h"
#include "game/save.h"
#include "game/swap.h"
#include "game/tuning/unsaved.h"
#include "support/environment.h"
#include "support/scratch.h"

typedef struct {
    gait_game *game;
    gait_unsaved unsaved;
} window;

static window first, second;
static gait_path style, other_style;
static gait_text said;

static void hear(void *user, bool is_trouble, const char *message)
{
    (void)user;
    gait_text_format(&said, "%s%s\n", is_trouble ? "! " : "", message);
}

static void write_style(const char *speed)
{
    gait_text text = {0};
    gait_text_format(&text,
                     "return { tick = print, params = gait.params { %s, { 'snap', true },\n"
                     "  { 'a = \"b\" #', 'x' }, { 'lean', -1 } } }",
                     speed);
    style = scratch_text("style.lua", text.bytes);
    gait_text_free(&text);
}

static void frame(window *in)
{
    gait_unsaved_look(&in->unsaved);
    gait_unsaved_write(&in->unsaved);
}

static void end(window *in)
{
    gait_unsaved_free(&in->unsaved);
    gait_game_destroy(in->game);
    *in = (window){0};
}

static void start_with(window *in, const char *script, const gait_param_setting *setting)
{
    end(in);
    gait_text_free(&said);
    gait_text_add(&said, "", 0);
    gait_game_desc desc = {.style = script, .params = setting, .param_count = setting != NULL};
    in->game = gait_game_create(&desc, NULL);
    assert_non_null(in->game);
    in->unsaved = (gait_unsaved){.tuning = gait_game_tuning(in->game),
                                 .settings = setting,
                                 .setting_count = desc.param_count,
                                 .say = hear};
    frame(in);
}

static void start(window *in)
{
    start_with(in, style.text, NULL);
}

static void tune(window *in, const char *name, const char *value)
{
    assert_true(gait_tune_text(in->unsaved.tuning, (gait_param_setting){name, value}, NULL));
    frame(in);
}

static const gait_param *param(window *in, const char *name)
{
    gait_role role;
    const gait_param *found = gait_tuning_find_either(in->unsaved.tuning, name, &role, NULL);
    assert_non_null(found);
    return found;
}

static void assert_speed(window *in, double speed, bool differs)
{
    assert_near(param(in, "speed")->value.number, speed, 0.0);
    assert_int_equal(param(in, "speed")->differs, differs);
}

static const char *kept_path(void)
{
    return first.unsaved.roles[GAIT_ROLE_STYLE].file.path.text;
}

static void remove_kept(void *folder, const char *name)
{
    gait_path path;
    if (gait_path_join(&path, folder, name)) remove(path.text);
}

static int set_up(__attribute__((unused)) void **state)
{
    set_variable("XDG_DATA_HOME", GAIT_TEST_FOLDER);
    char folder[] = GAIT_TEST_FOLDER "/gait/unsaved";
    gait_folder_list(folder, remove_kept, folder, NULL);
    write_style("{ 'speed', 2, max = 20 }");
    other_style = scratch_text("other.lua", "return { tick = print }");
    start(&first);
    return 0;
}

static int tear_down(__attribute__((unused)) void **state)
{
    end(&first);
    end(&second);
    gait_text_free(&said);
    scratch_remove();
    return 0;
}

TEST(every_kind_of_value_is_back_and_marked)
{
    static const char ODD_NAME[] = "a = \"b\" #", ODD_TEXT[] = " é\n\\ -- \"[x]\" ";
    tune(&first, "speed", "0.30000000000000004");
    tune(&first, "snap", "false");
    tune(&first, ODD_NAME, ODD_TEXT);
    tune(&first, "lean", "-1e-30");
    tune(&first, "camera.fov", "33");
    for (int run = 0; run < 2; run++) {
        start(&first);
        assert_speed(&first, 0.1 + 0.2, true);
        assert_false(param(&first, "snap")->value.boolean);
        assert_string_equal(param(&first, ODD_NAME)->value.text, ODD_TEXT);
        assert_near(param(&first, "lean")->value.number, -1e-30, 0.0);
        assert_near(param(&first, "camera.fov")->value.number, 33, 0.0);
        assert_non_null(strstr(said.bytes, "Unsaved tuning is back: fov = 33"));
    }
}

TEST(a_curve_is_back_however_long)
{
    static const char *const CURVES[] = {"{{0,1}}",
                                         "{ { -0.30000000000000004, 1e-30 }, { 0.1, 2 }, "
                                         "{ 0.2, 3 }, { 0.3, 4 }, { 0.4, 5 } }"};
    write_style("{ 'speed', curve = { { 0, 2 }, { 1, 3 } } }");
    start(&first);
    for (size_t i = 0; i < GAIT_COUNT(CURVES); i++) {
        tune(&first, "speed", CURVES[i]);
        gait_param_value tuned = param(&first, "speed")->value;
        start(&first);
        assert_true(gait_param_values_equal(param(&first, "speed")->value, tuned));
        assert_non_null(strstr(said.bytes, "Unsaved tuning is back: speed"));
    }
}

TEST(a_value_that_is_saved_or_put_back_leaves_nothing)
{
    tune(&first, "speed", "7");
    tune(&first, "speed", "2");
    assert_int_equal(gait_file_stamp_of(kept_path()).kind, GAIT_FILE_MISSING);
    tune(&first, "speed", "7");
    assert_true(gait_game_save_tuning(first.game, GAIT_ROLE_STYLE, &(gait_saved_tuning){0}, NULL));
    frame(&first);
    assert_int_equal(gait_file_stamp_of(kept_path()).kind, GAIT_FILE_MISSING);
}

TEST(an_edit_in_between_wins_for_good_and_says_so)
{
    tune(&first, "speed", "7");
    tune(&first, "lean", "5");
    write_style("{ 'speed', 3 }");
    start(&first);
    assert_speed(&first, 3, false);
    assert_true(param(&first, "lean")->differs);
    assert_non_null(strstr(said.bytes, "wins over the unsaved speed = 7"));
    write_style("{ 'speed', 2 }");
    start(&first);
    assert_speed(&first, 2, false);
}

TEST(a_parameter_that_is_gone_for_a_while_keeps_its_value)
{
    tune(&first, "speed", "7");
    write_style("'No speed'");
    start(&first);
    tune(&first, "lean", "5");
    write_style("{ 'speed', 2 }");
    start(&first);
    assert_speed(&first, 7, true);
}

TEST(the_command_line_wins_for_one_run)
{
    tune(&first, "speed", "7");
    static const gait_param_setting SETTINGS[] = {{"speed", "4"}, {"speed", "2"}, {"lean", "9"}};
    static const double SPEEDS[] = {4, 2, 7};
    for (size_t i = 0; i < GAIT_COUNT(SETTINGS); i++) {
        start_with(&first, style.text, &SETTINGS[i]);
        assert_speed(&first, SPEEDS[i], SPEEDS[i] != 2);
        tune(&first, "snap", i % 2 ? "true" : "false");
    }
    start(&first);
    assert_speed(&first, 7, true);
    assert_false(param(&first, "lean")->differs);
}

TEST(two_windows_keep_each_others_values)
{
    start(&second);
    tune(&first, "speed", "7");
    tune(&second, "lean", "5");
    tune(&first, "lean", "6");
    tune(&second, "snap", "false");
    start(&first);
    assert_speed(&first, 7, true);
    assert_near(param(&first, "lean")->value.number, 6, 0.0);
    assert_true(param(&first, "snap")->differs);
}

TEST(values_come_back_with_a_swap_and_a_cameras_only_with_its_style)
{
    tune(&first, "speed", "7");
    tune(&first, "camera.fov", "33");
    assert_true(gait_game_swap(first.game, GAIT_ROLE_STYLE, other_style.text, NULL));
    frame(&first);

    start_with(&first, other_style.text, NULL);
    assert_false(param(&first, "camera.fov")->differs);
    assert_true(
        gait_game_swap(first.game, GAIT_ROLE_STYLE, scratch_path("./style.lua").text, NULL));
    frame(&first);
    assert_speed(&first, 7, true);
    assert_true(param(&first, "camera.fov")->differs);
}

TEST(a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone)
{
    static const char DAMAGED[] = "gait tuning 1\n[tuned]\nspeed = 7\n",
                      NEWER[] = "gait tuning 2\n";
    tune(&first, "speed", "7");
    assert_true(gait_file_replace(kept_path(), DAMAGED, strlen(DAMAGED), NULL));
    start(&first);
    assert_non_null(strstr(said.bytes, ".tuning:3: `speed` is missing under [script]"));
    tune(&first, "speed", "8");
    start(&first);
    assert_speed(&first, 8, true);
    gait_path aside;
    gait_path_format(&aside, "%s.damaged", kept_path());
    assert_int_equal(gait_file_stamp_of(aside.text).size, strlen(DAMAGED));

    assert_true(gait_file_replace(kept_path(), NEWER, strlen(NEWER), NULL));
    start(&first);
    tune(&first, "speed", "9");
    assert_non_null(strstr(said.bytes, "will be lost at the end"));
    assert_int_equal(gait_file_stamp_of(kept_path()).size, strlen(NEWER));
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(every_kind_of_value_is_back_and_marked),
        CASE(a_curve_is_back_however_long),
        CASE(a_value_that_is_saved_or_put_back_leaves_nothing),
        CASE(an_edit_in_between_wins_for_good_and_says_so),
        CASE(a_parameter_that_is_gone_for_a_while_keeps_its_value),
        CASE(the_command_line_wins_for_one_run),
        CASE(two_windows_keep_each_others_values),
        CASE(values_come_back_with_a_swap_and_a_cameras_only_with_its_style),
        CASE(a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
