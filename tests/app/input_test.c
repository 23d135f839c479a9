/* Who gets each key and the mouse, in the whole app. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "app/whole_app.h"

#define STILL "return { tick = function() end }"

static gait_button key_named(const char *name)
{
    gait_button key;
    assert_true(gait_button_find(name, &key, NULL));
    return key;
}

static bool has_mouse_after(const char *key)
{
    tap(key_named(key));
    play(3);
    return gait_app_has_mouse(app);
}

TEST(the_game_gets_the_mouse_back_from_the_menu_and_from_a_pause)
{
    start(STILL);
    assert_false(has_mouse_after("f1"));
    assert_true(has_mouse_after("f1"));
    assert_false(has_mouse_after("p"));
    assert_false(has_mouse_after("f1"));
    assert_false(has_mouse_after("f1"));
    assert_true(has_mouse_after("p"));
    assert_false(has_mouse_after("escape"));
}

TEST(the_panel_key_fetches_the_cursor_before_it_closes_the_panel)
{
    start(STILL);
    assert_false(has_mouse_after("tab"));
    assert_false(has_mouse_after("f1"));
    assert_true(has_mouse_after("f1"));
    assert_false(has_mouse_after("tab"));
    assert_true(app->workbench.panel_open);
    assert_true(has_mouse_after("tab"));
    assert_false(app->workbench.panel_open);
}

TEST(a_button_that_the_menu_waits_for_is_bound_and_does_nothing_else)
{
    start(STILL);
    tap(key_named("f1"));
    play(1);
    strcpy(app->menu.keys.listening, "tool.slow_motion");
    tap('P');
    tap(key_named("f1"));
    uint64_t before = play(1);
    assert_int_equal(play(60), before + 60);
    tap('P');
    assert_int_equal(play(60), before + 90);
}

TEST(the_app_is_over_after_its_last_frame)
{
    start(STILL);
    app->last_frame = 3;
    play(2);
    assert_false(gait_app_is_over(app));
    play(1);
    assert_true(gait_app_is_over(app));
    assert_true(gait_app_finish(app, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_game_gets_the_mouse_back_from_the_menu_and_from_a_pause,
                                  stop),
        cmocka_unit_test_teardown(the_panel_key_fetches_the_cursor_before_it_closes_the_panel,
                                  stop),
        cmocka_unit_test_teardown(a_button_that_the_menu_waits_for_is_bound_and_does_nothing_else,
                                  stop),
        cmocka_unit_test_teardown(the_app_is_over_after_its_last_frame, stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
