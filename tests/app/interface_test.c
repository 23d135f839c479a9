/* What the interface puts on the screen. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "app/whole_app.h"
#include "ui/toolkit/theme.h"
#include <glad/gl.h>

#define STILL "return { tick = function() end }"

TEST(the_interface_is_still_drawn_after_its_scale_changes)
{
    static const double scales[] = {1.0, 0.5, 0.75, 1.0};
    start(STILL);
    tap(GAIT_KEY_TAB);
    for (size_t i = 0; i < GAIT_COUNT(scales); i++) {
        app->preferences.now.values[GAIT_SETTING_INTERFACE_SCALE] = scales[i];
        draw();
        int panel_left = WIDTH - (int)(342 * scales[i]);
        assert_true(has_color(panel_left + 3, HEIGHT / 2, GAIT_COLOR_PANEL));
        assert_false(has_color(panel_left - 3, HEIGHT / 2, GAIT_COLOR_PANEL));
        assert_int_equal(glGetError(), GL_NO_ERROR);
    }
}

/* One frame of a slider that fills the screen. Returns how far it is dragged, in points. */
static double drag(float scale, float x, bool down, gait_rect *screen)
{
    *screen = gait_gui_begin_frame(&(gait_gui_input){.width = WIDTH,
                                                     .height = HEIGHT,
                                                     .scale = scale,
                                                     .has_pointer = true,
                                                     .pointer = {x, 200},
                                                     .buttons = {down}});
    gait_gui_begin_window("window", *screen, GAIT_COLOR_PANEL);
    gait_interaction touch = gait_gui_touch("slider", *screen);
    gait_gui_end_window();
    gait_gui_end_frame(false);
    return touch.held || touch.released ? (double)touch.motion.x : 0.0;
}

TEST(dragging_the_scale_does_not_feed_back_into_the_drag)
{
    gait_rect screen;
    start(STILL);
    drag(1, 500, false, &screen);
    drag(1, 500, true, &screen);
    assert_near(drag(1, 490, true, &screen), -10, 0);
    assert_near(drag(0.5f, 490, true, &screen), 0, 0);
    assert_near(drag(0.5f, 485, false, &screen), -5, 0);
    drag(0.5f, 485, false, &screen);
    assert_int_equal((int)screen.width, 2 * WIDTH);
}

TEST(the_timeline_shows_for_as_long_as_play_is_slowed)
{
    const int x = WIDTH / 2, y = HEIGHT - 120;
    start(STILL);
    draw();
    assert_false(has_color(x, y, GAIT_COLOR_PANEL));
    tap('O');
    play(300);
    draw();
    assert_true(has_color(x, y, GAIT_COLOR_PANEL));
    for (int i = 0; i < 3; i++) tap('O');
    draw();
    assert_false(has_color(x, y, GAIT_COLOR_PANEL));
}

TEST(the_timeline_marks_every_take_off_and_landing)
{
    enum { JUMPS = 7, FLOOR_ROW = 497, LEFT = 125, RIGHT = 625 };
    start("return { rate = 240, tick = function(player, input, dt)\n"
          "  player.state.ticks = (player.state.ticks or 0) + 1\n"
          "  local phase = player.state.ticks % 199\n"
          "  player:move(vec3(0, phase > 60 and phase < 110 and 0.01 or -0.01, 0))\n"
          "end }");
    play(JUMPS * 50 + 5);
    tap('P');
    draw();
    int marks = 0;
    for (int x = LEFT; x < RIGHT; x++) {
        marks += has_color(x, FLOOR_ROW, GAIT_COLOR_TEXT) &&
                 !has_color(x - 1, FLOOR_ROW, GAIT_COLOR_TEXT);
    }
    assert_int_equal(marks, 2 * JUMPS);
}

TEST(a_long_message_stays_for_as_long_as_it_takes_to_read)
{
    start(STILL);
    gait_toast_add(&app->toasts, GAIT_TOAST_SUCCESS, "Saved");
    play(3 * 60);
    assert_int_equal(app->toasts.count, 0);

    gait_toast_add(&app->toasts, GAIT_TOAST_SUCCESS, "%100s", "letters");
    play(5 * 60);
    assert_int_equal(app->toasts.count, 1);
    play(60);
    assert_int_equal(app->toasts.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_interface_is_still_drawn_after_its_scale_changes, stop),
        cmocka_unit_test_teardown(dragging_the_scale_does_not_feed_back_into_the_drag, stop),
        cmocka_unit_test_teardown(the_timeline_shows_for_as_long_as_play_is_slowed, stop),
        cmocka_unit_test_teardown(the_timeline_marks_every_take_off_and_landing, stop),
        cmocka_unit_test_teardown(a_long_message_stays_for_as_long_as_it_takes_to_read, stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
