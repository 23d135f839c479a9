#include "base/math/random.h"
#include "platform/input/gamepad.h"
#include "support/testing.h"

static const double DEAD_ZONE = 0.2;

/* Pads as they were in the last frame, and what that frame gave. */
typedef struct {
    gait_pads pads;
    gait_devices devices;
} hands;

static void next_frame(hands *with, gait_pads now, bool focused)
{
    gait_devices_begin_frame(&with->devices);
    gait_pads_apply(&with->pads, &now, DEAD_ZONE, focused, &with->devices);
    with->pads = now;
}

static void assert_event(const hands *with, size_t index, gait_device_event_kind kind, int code)
{
    assert_true(index < with->devices.events.count);
    assert_int_equal(with->devices.events.items[index].kind, kind);
    assert_int_equal(with->devices.events.items[index].code, code);
}

TEST(the_dead_zone_is_round_and_keeps_the_direction)
{
    gait_random random = {3};
    for (int i = 0; i < 2000; i++) {
        gait_stick raw = {gait_random_between(&random, -1, 1), gait_random_between(&random, -1, 1)};
        gait_stick out = gait_stick_without_dead_zone(raw, DEAD_ZONE);
        double tilt = fmin(hypot(raw.x, raw.y), 1.0);
        assert_near(hypot(out.x, out.y), fmax(tilt - DEAD_ZONE, 0.0) / (1.0 - DEAD_ZONE), 1e-12);
        if (tilt > DEAD_ZONE) assert_near(atan2(out.y, out.x), atan2(raw.y, raw.x), 1e-12);
    }
    assert_near(gait_stick_without_dead_zone((gait_stick){nan(""), 1}, DEAD_ZONE).y, 0.0, 0.0);
    assert_near(gait_stick_without_dead_zone((gait_stick){0, 0}, 0.0).x, 0.0, 0.0);
}

TEST(a_pad_can_come_and_go_while_playing)
{
    hands with = {0};
    gait_pads pads = {0};
    pads.slots[3] = (gait_pad){.present = true, .buttons = {true}, .left = {0, 0.6}};
    next_frame(&with, pads, true);
    assert_event(&with, 0, GAIT_DEVICE_PAD_PLUGGED, 3);
    assert_event(&with, 1, GAIT_DEVICE_PRESS, GAIT_PAD_A);
    assert_near(with.devices.move_stick.y, 0.5, 1e-12);

    next_frame(&with, pads, true);
    assert_int_equal(with.devices.events.count, 0);

    next_frame(&with, (gait_pads){0}, true);
    assert_event(&with, 0, GAIT_DEVICE_PAD_UNPLUGGED, 3);
    assert_event(&with, 1, GAIT_DEVICE_RELEASE, GAIT_PAD_A);
    assert_near(with.devices.move_stick.y, 0.0, 0.0);
    gait_devices_free(&with.devices);
}

TEST(an_idle_pad_does_not_mask_another_and_none_counts_without_focus)
{
    hands with = {0};
    gait_pads pads = {{{.present = true, .right = {-1, 0}}, {.present = true, .right = {0.1, 0}}}};
    next_frame(&with, pads, true);
    assert_near(with.devices.look_stick.x, -1.0, 1e-12);
    next_frame(&with, pads, false);
    assert_near(with.devices.look_stick.x, 0.0, 0.0);
    gait_devices_free(&with.devices);
}

TEST(a_trembling_trigger_is_one_press)
{
    static const double PULLS[] = {0.0, 0.45, 0.55, 0.45, 0.55, 0.4, 0.3, 0.45};
    static const bool DOWN[] = {false, false, true, true, true, true, false, false};
    hands with = {0};
    for (size_t i = 0; i < GAIT_COUNT(PULLS); i++) {
        next_frame(&with, (gait_pads){{{.present = true, .triggers = {0, PULLS[i]}}}}, true);
        assert_int_equal(with.devices.down[GAIT_PAD_RIGHT_TRIGGER], DOWN[i]);
    }
    gait_devices_free(&with.devices);
}

TEST(a_pad_with_no_triggers_does_not_hold_anothers_down)
{
    static const double ABSENT = 0.5, PULLS[] = {0.0, 1.0, 0.0, 0.6, 0.3};
    hands with = {0};
    for (size_t i = 0; i < GAIT_COUNT(PULLS); i++) {
        gait_pads pads = {{{.present = true, .triggers = {ABSENT, ABSENT}},
                           {.present = true, .triggers = {PULLS[i], PULLS[i]}}}};
        next_frame(&with, pads, true);
        assert_int_equal(with.devices.down[GAIT_PAD_LEFT_TRIGGER], i % 2);
        assert_int_equal(with.devices.down[GAIT_PAD_RIGHT_TRIGGER], i % 2);
    }
    gait_devices_free(&with.devices);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dead_zone_is_round_and_keeps_the_direction),
        cmocka_unit_test(a_pad_can_come_and_go_while_playing),
        cmocka_unit_test(an_idle_pad_does_not_mask_another_and_none_counts_without_focus),
        cmocka_unit_test(a_trembling_trigger_is_one_press),
        cmocka_unit_test(a_pad_with_no_triggers_does_not_hold_anothers_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
