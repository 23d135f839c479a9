/* What the window asks of a game, and a Lua script cannot. */
#include "base/system/system.h"
#include "game/frame.h"
#include "game/game.h"
#include "game/output/outputs.h"
#include "game/reload.h"
#include "game/swap.h"
#include "game/tuning/tuning.h"
#include "support/testing.h"
#include <stdlib.h>
#include <string.h>

static const char COUNTER[] = "local presses, releases = 0, 0\n"
                              "return { tick = function(_, input)\n"
                              "  if input:pressed('jump') then presses = presses + 1 end\n"
                              "  if input:released('jump') then releases = releases + 1 end\n"
                              "  gait.watch('presses', presses) gait.watch('releases', releases)\n"
                              "end }";

/* Beside the test program. */
static gait_path write_style(const char *text)
{
    gait_path path;
    assert_true(gait_folder_make(GAIT_TEST_FOLDER, NULL) &&
                gait_path_join(&path, GAIT_TEST_FOLDER, "style.lua"));
    assert_true(gait_file_replace(path.text, text, strlen(text), NULL));
    return path;
}

static gait_game *create(gait_game_desc desc)
{
    gait_error error;
    gait_game *game = gait_game_create(&desc, &error);
    if (!game) fail_msg("%s", error.message);
    return game;
}

TEST(no_press_is_lost_or_doubled_however_frames_fall)
{
    gait_path style = write_style(COUNTER);
    gait_game *game = create((gait_game_desc){.style = style.text});
    int presses = 0;
    for (int frame = 0; frame < 200; frame++) {
        for (int tap = 0; tap < frame * 7 % 5 / 3 + (frame % 50 == 0); tap++, presses++) {
            gait_input_press(gait_game_input(game), GAIT_ACTION_JUMP, true);
            gait_input_press(gait_game_input(game), GAIT_ACTION_JUMP,
                             true); /* the keyboard's repeat */
            gait_input_press(gait_game_input(game), GAIT_ACTION_JUMP, false);
        }
        for (int tick = 0; tick < (frame % 3 == 1 ? 4 : 0); tick++)
            assert_true(gait_game_tick(game));
    }
    for (int tick = 0; tick < 8; tick++) assert_true(gait_game_tick(game));

    gait_reading watches[GAIT_MAX_WATCHES];
    assert_int_equal(gait_game_watches(game, watches, GAIT_MAX_WATCHES), 2);
    assert_string_equal(watches[0].name, "presses");
    assert_int_equal(presses, 84);
    assert_string_equal(watches[0].text, "84");
    assert_string_equal(watches[1].text, "84");

    const gait_lane *lane = gait_lane_list_find(gait_game_lanes(game), GAIT_LANE_WATCH, "presses");
    assert_true(!gait_lane_at(lane, 0) && gait_lane_at(lane, gait_game_ticks(game))->number == 84);
    gait_game_destroy(game);
}

TEST(a_levels_watches_leave_with_it)
{
    gait_game *game = create((gait_game_desc){.style = "simple", .level = "tower"});
    gait_reading watches[GAIT_MAX_WATCHES];
    assert_true(gait_game_tick(game));
    assert_int_equal(gait_game_watches(game, watches, GAIT_MAX_WATCHES), 2);
    assert_true(gait_game_swap(game, GAIT_ROLE_LEVEL, "flat", NULL) && gait_game_tick(game));
    assert_int_equal(gait_game_watches(game, watches, GAIT_MAX_WATCHES), 0);
    gait_game_destroy(game);
}

TEST(a_game_can_wait_for_its_style_to_be_fixed)
{
    gait_path style = write_style("\nreturn { tick = }");
    gait_game *game = create((gait_game_desc){.style = style.text, .wait_for_fix = true});
    const gait_problem *problem = gait_game_problem(game);
    assert_true(problem && gait_game_is_stopped(game) && problem->line == 2);
    assert_string_equal(problem->source_line, "return { tick = }");
    assert_false(gait_game_tick(game));
    gait_game_frame(game, &(gait_frame_input){0}, 0.01, 1.0);
    assert_int_equal(gait_game_reload(game, NULL), GAIT_RELOAD_FAILED);

    write_style(COUNTER);
    assert_int_equal(gait_game_reload(game, NULL), GAIT_RELOAD_DONE);
    assert_null(gait_game_problem(game));
    assert_true(gait_game_tick(game));
    gait_game_destroy(game);
}

TEST(dragging_a_slider_runs_only_the_stretch_and_piles_nothing_up)
{
    gait_game *game = create((gait_game_desc){0});
    gait_input_move(gait_game_input(game), 0.0, 1.0);
    for (int tick = 0; tick < 300; tick++) assert_true(gait_game_tick(game));
    gait_timeline_seek(gait_game_history(game), 120);
    size_t bytes = 0;
    for (int drag = 1; drag <= 300; drag++) {
        gait_param_value speed = {.number = drag / 100.0};
        assert_true(gait_tune(gait_game_tuning(game), GAIT_ROLE_STYLE, "walk_speed", speed, NULL));
        assert_true(gait_timeline_resimulate(gait_game_history(game), 60, 180, NULL));
        if (drag == 10) bytes = gait_timeline_of(gait_game_history(game)).bytes;
    }
    assert_true(gait_timeline_of(gait_game_history(game)).bytes < bytes + bytes / 4);
    assert_int_equal(gait_game_ticks(game), 120);
    assert_int_equal(gait_timeline_of(gait_game_history(game)).last, 300);
    assert_near(gait_game_sample(game, 180)->position.z, -12.0, 1e-6);
    assert_null(gait_game_sample(game, 181));
    gait_timeline_seek(gait_game_history(game), 300);
    assert_near(gait_game_figure(game, 0).position.z, -18.0, 1e-6);
    gait_game_destroy(game);
}

static void write_floor(const char *path, int size)
{
    char text[128];
    snprintf(text, sizeof text, "v -9 0 -9\nv 0 0 %d\nv 9 0 -9\nf 1 2 3\n", size);
    assert_true(gait_file_replace(path, text, strlen(text), NULL));
}

TEST(saves_of_a_model_that_is_never_played_on_pile_nothing_up)
{
    gait_path model;
    assert_true(gait_folder_make(GAIT_TEST_FOLDER, NULL) &&
                gait_path_join(&model, GAIT_TEST_FOLDER, "floor.obj"));
    write_floor(model.text, 10);
    gait_game *game = create((gait_game_desc){.level = model.text});
    for (int tick = 0; tick < 20; tick++) assert_true(gait_game_tick(game));
    gait_timeline_seek(gait_game_history(game), 10);
    size_t bytes = 0;
    for (int save = 1; save <= 6; save++) {
        write_floor(model.text, 10 + save);
        assert_int_equal(gait_game_reload(game, NULL), GAIT_RELOAD_DONE);
        if (save == 1) bytes = gait_store_bytes(gait_game_scene(game)->store);
    }
    assert_int_equal(gait_store_bytes(gait_game_scene(game)->store), bytes);
    gait_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_press_is_lost_or_doubled_however_frames_fall),
        cmocka_unit_test(a_levels_watches_leave_with_it),
        cmocka_unit_test(a_game_can_wait_for_its_style_to_be_fixed),
        cmocka_unit_test(dragging_a_slider_runs_only_the_stretch_and_piles_nothing_up),
        cmocka_unit_test(saves_of_a_model_that_is_never_played_on_pile_nothing_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
