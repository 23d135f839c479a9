#include "app/input/controls.h"
#include "app/input/gui_feed.h"
#include "app/workbench/time/pace.h"
#include "base/math/random.h"
#include "support/testing.h"

static gait_controls controls;
static gait_bindings own;

static bool build(const char *dash_key, const char *grapple_key, gait_error *error)
{
    gait_action actions[] = {{"jump", NULL, GAIT_ACTION_JUMP, GAIT_ROLE_STYLE},
                             {"dash", dash_key, GAIT_ACTION_DASH, GAIT_ROLE_STYLE},
                             {"grapple", grapple_key, GAIT_BUILTIN_ACTIONS, GAIT_ROLE_STYLE}};
    return gait_controls_build(&controls, actions, GAIT_COUNT(actions), &own, error);
}

static void assert_bound(gait_control_kind kind, int number, const char *wanted)
{
    gait_text text = {0};
    gait_binding_format(&gait_controls_find(&controls, kind, number)->binding, &text);
    assert_string_equal(text.bytes, wanted);
    gait_text_free(&text);
}

TEST(no_button_does_two_things_by_default)
{
    assert_true(build(NULL, "e", NULL));
    for (gait_button button = 0; button < GAIT_BUTTON_COUNT; button++) {
        int uses = 0;
        for (size_t i = 0; i < controls.count; i++) {
            uses += gait_binding_has(&controls.items[i].binding, button);
        }
        assert_in_range(uses, 0, button == 'F' || button == 'X' ? 0 : 1);
    }
    for (size_t i = 0; i < controls.count; i++) assert_true(controls.items[i].binding.count > 0);
}

TEST(a_style_takes_a_key_from_a_tool_and_still_suits_a_gamepad)
{
    assert_true(build("left_shift", "G", NULL));
    assert_bound(GAIT_CONTROL_ACTION, GAIT_BUILTIN_ACTIONS, "g, pad_right_bumper");
    assert_bound(GAIT_CONTROL_ACTION, GAIT_ACTION_DASH, "left_shift, pad_x");
    assert_bound(GAIT_CONTROL_TOOL, GAIT_TOOL_GIZMOS, "none");
}

TEST(a_mistyped_key_is_named_and_the_rest_work)
{
    gait_error error;
    assert_false(build("left_shfit", "e", &error));
    assert_string_equal(error.message,
                        "actions.dash: no key is named 'left_shfit'; did you mean 'left_shift'?");
    assert_bound(GAIT_CONTROL_ACTION, GAIT_ACTION_DASH, "q, pad_x");
    assert_bound(GAIT_CONTROL_TOOL, GAIT_TOOL_RESPAWN, "r, pad_back");
}

TEST(the_users_binding_wins_over_every_default)
{
    assert_true(gait_bindings_set(&own, "jump", (gait_binding){{'E', 'W', 'P'}, 3}, NULL));
    assert_true(build(NULL, "e", NULL));
    own.count = 0;
    assert_bound(GAIT_CONTROL_ACTION, GAIT_ACTION_JUMP, "e, w, p");
    assert_bound(GAIT_CONTROL_ACTION, GAIT_BUILTIN_ACTIONS, "pad_right_bumper");
    assert_bound(GAIT_CONTROL_MOVE, GAIT_MOVE_FORWARD, "up");
    assert_bound(GAIT_CONTROL_TOOL, GAIT_TOOL_PAUSE, "pad_start");
}

TEST(a_mistyped_tool_in_the_settings_is_named)
{
    gait_error error;
    assert_true(gait_bindings_set(&own, "grapple", (gait_binding){0}, NULL));
    assert_true(gait_controls_check_names(&own, &error));
    assert_true(gait_bindings_set(&own, "tool.puase", (gait_binding){0}, NULL));
    assert_false(gait_controls_check_names(&own, &error));
    own.count = 0;
    assert_string_equal(error.message, "nothing is named 'tool.puase'; did you mean 'tool.pause'?");
}

TEST(ticks_keep_time_through_frames_of_any_length)
{
    gait_random random = {7};
    double owed = 0.0, seconds = 0.0;
    int ticks = 0;
    for (int frame = 0; frame < 10000; frame++) {
        double dt = gait_random_between(&random, 0.0, frame % 50 ? 0.01 : 0.2);
        seconds += dt;
        ticks += gait_pace_ticks(&owed, dt, 125.0);
        assert_true(owed >= 0.0 && owed < 1.0);
    }
    assert_near(ticks + owed, seconds * 125.0, 1e-6);
}

TEST(a_stall_is_not_made_up_for)
{
    double owed = 0.0;
    assert_int_equal(gait_pace_ticks(&owed, 3600.0, 60.0), 15);
    assert_int_equal(gait_pace_ticks(&owed, 0.0, 60.0), 0);
}

TEST(a_click_within_one_frame_is_seen_over_two)
{
    gait_gui_feed feed = {.full = false};
    gait_device_event press = {GAIT_DEVICE_PRESS, GAIT_MOUSE_LEFT, 10, 20};
    gait_device_event release = {GAIT_DEVICE_RELEASE, GAIT_MOUSE_LEFT, 90, 20};
    gait_gui_feed_add(&feed, press);
    assert_false(gait_gui_feed_has_room(&feed, release));
    assert_true(feed.state.buttons[0] && feed.state.pointer.x == 10);

    gait_gui_feed_begin_frame(&feed);
    assert_true(gait_gui_feed_has_room(&feed, release));
    gait_gui_feed_add(&feed, release);
    assert_true(!feed.state.buttons[0] && feed.state.pointer.x == 90);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_button_does_two_things_by_default),
        cmocka_unit_test(a_style_takes_a_key_from_a_tool_and_still_suits_a_gamepad),
        cmocka_unit_test(a_mistyped_key_is_named_and_the_rest_work),
        cmocka_unit_test(the_users_binding_wins_over_every_default),
        cmocka_unit_test(a_mistyped_tool_in_the_settings_is_named),
        cmocka_unit_test(ticks_keep_time_through_frames_of_any_length),
        cmocka_unit_test(a_stall_is_not_made_up_for),
        cmocka_unit_test(a_click_within_one_frame_is_seen_over_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
