/* The keys that govern time, pressed in the whole app. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "app/whole_app.h"

#include "game/game.h"

/* Walks by itself, and fails past `fails_at` metres. */
static const char WALKER[] = "local params = gait.params { { 'speed', 6 }, { 'fails_at', 1000 } }\n"
                             "return { params = params, tick = function(player, input, dt)\n"
                             "  assert(player.position.x < params.fails_at, 'too far')\n"
                             "  player:translate(vec3(params.speed * dt, 0, 0))\n"
                             "end }";

static void tune(const char *name, double number)
{
    gait_tuner_set(&app->workbench.tuner, GAIT_ROLE_STYLE, name,
                   (gait_param_value){.number = number}, false);
}

static double walked(void)
{
    return gait_game_sample(app->session.game, gait_game_ticks(app->session.game))->position.x;
}

/* Plays 100 ticks, pauses, and chooses the stretch from tick 60 to tick 90. */
static void pause_on_a_stretch(void)
{
    start(WALKER);
    play(100);
    tap('P');
    for (int i = 0; i < 40; i++) {
        if (i == 10) tap(']');
        tap(',');
    }
    tap('[');
    assert_int_equal(play(1), 60);
}

TEST(slow_motion_steps_through_its_speeds_and_leaves_the_ticks_whole)
{
    static const uint64_t ticks_in_a_second[] = {30, 15, 6, 60};
    start(WALKER);
    uint64_t ticks = play(60);
    for (size_t i = 0; i < GAIT_COUNT(ticks_in_a_second); i++) {
        tap('O');
        ticks += ticks_in_a_second[i];
        assert_int_equal(play(60), ticks);
        assert_near(walked(), (double)ticks * 0.1, 1e-9);
    }
}

TEST(slow_motion_moves_the_picture_between_ticks)
{
    start(WALKER);
    play(60);
    tap('O');
    tap('O');
    play(1);
    for (int i = 0; i < 8; i++) {
        double before = gait_game_view(app->session.game)->position.x;
        play(1);
        assert_near(gait_game_view(app->session.game)->position.x - before, 0.1 / 4, 1e-9);
    }
}

TEST(a_loop_plays_the_stretch_over_and_over_until_it_is_stopped)
{
    pause_on_a_stretch();
    tap('L');
    for (uint64_t frame = 1; frame <= 100; frame++) {
        assert_int_equal(play(1), 60 + frame % 31);
        assert_near(walked(), (double)(60 + frame % 31) * 0.1, 1e-9);
    }
    tap('L');
    assert_int_equal(play(10), 67);
    assert_int_equal(gait_timeline_of(gait_game_history(app->session.game)).last, 100);

    tap('L');
    tap('P');
    assert_int_equal(play(50), 117);
}

TEST(a_loop_follows_edits_and_slow_motion)
{
    pause_on_a_stretch();
    tap('L');
    assert_int_equal(play(10), 70);
    tune("speed", 12);
    assert_int_equal(play(10), 80);
    assert_near(walked(), 6.0 + 20 * 0.2, 1e-9);
    tap('O');
    assert_int_equal(play(12), 86);
}

TEST(the_loop_key_pauses_a_running_game_and_goes_to_the_stretch)
{
    start(WALKER);
    play(240);
    tap('L');
    assert_int_equal(play(1), 60);
    assert_int_equal(play(180), 240);
    assert_int_equal(play(1), 60);
}

TEST(an_edit_that_fails_shows_its_error_through_a_loop_and_a_scrub)
{
    pause_on_a_stretch();
    tap('L');
    play(1);
    tune("fails_at", 6.95);
    for (int frame = 0; frame < 40; frame++) {
        assert_in_range(play(1), 60, 70);
        assert_non_null(gait_playback_problem(&app->workbench.playback));
        assert_int_equal(gait_playback_problem(&app->workbench.playback)->line, 3);
    }
    tap(',');
    play(1);
    assert_non_null(gait_playback_problem(&app->workbench.playback));
    assert_int_equal(times_reported("too far"), 1);

    tap('Z');
    play(1);
    assert_null(gait_playback_problem(&app->workbench.playback));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(slow_motion_steps_through_its_speeds_and_leaves_the_ticks_whole,
                                  stop),
        cmocka_unit_test_teardown(slow_motion_moves_the_picture_between_ticks, stop),
        cmocka_unit_test_teardown(a_loop_plays_the_stretch_over_and_over_until_it_is_stopped, stop),
        cmocka_unit_test_teardown(a_loop_follows_edits_and_slow_motion, stop),
        cmocka_unit_test_teardown(the_loop_key_pauses_a_running_game_and_goes_to_the_stretch, stop),
        cmocka_unit_test_teardown(an_edit_that_fails_shows_its_error_through_a_loop_and_a_scrub,
                                  stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
