/* What the window asks of a search, and the command line cannot. */
#include "base/math/random.h"
#include "base/math/vec3.h"
#include "base/system/system.h"
#include "game/game.h"
#include "search/explore/explore.h"
#include "search/trial/trial.h"
#include "sim/difference.h"
#include "sim/hash.h"
#include "support/testing.h"

static const char ROOM[] =
    "return { spawn = vec3.zero, build = function(world)\n"
    "  world:box { name = 'floor', center = { 0, -0.5, 0 }, size = { 10, 1, 10 } }\n"
    "  world:box { name = 'ledge', center = { 3, 1.25, 3 }, size = { 4, 2.5, 4 } }\n"
    "  world:box { name = 'rock', center = { -4, 0, -4 * math.random() }, size = { 1, 1, 1 } }\n"
    "end }";

static gait_game *create(gait_game_desc desc)
{
    gait_error error;
    gait_game *game = gait_game_create(&desc, &error);
    if (!game) fail_msg("%s", error.message);
    return game;
}

static const gait_explore_map *finish(gait_explore *explore)
{
    const gait_explore_map *map = NULL;
    assert_non_null(explore);
    while ((map = gait_explore_update(explore, 300))->status == GAIT_EXPLORE_RUNNING)
        gait_sleep(0.0002);
    assert_int_equal(map->status, GAIT_EXPLORE_SPENT);
    return map;
}

TEST(slices_threads_and_a_tiny_memory_give_one_map)
{
    gait_game *game = create((gait_game_desc){.level_source = ROOM});
    uint64_t hash = gait_sim_hash(gait_game_sim(game));
    gait_explore *sliced = gait_explore_start(game, &(gait_explore_desc){.ticks = 8000}, NULL);
    gait_explore *threaded = gait_explore_start(
        game, &(gait_explore_desc){.ticks = 8000, .threads = 3, .memory = 1}, NULL);
    assert_true(hash == gait_sim_hash(gait_game_sim(game)));
    gait_game_destroy(game);

    const gait_explore_map *a = finish(sliced), *b = finish(threaded);
    assert_true(a->cells.count > 60 && b->replayed > a->replayed);
    assert_int_equal(a->cells.count, b->cells.count);
    for (size_t i = 0; i < a->cells.count; i++) {
        assert_true(v3_equal(a->cells.items[i].position, b->cells.items[i].position));
        assert_int_equal(a->cells.items[i].state, b->cells.items[i].state);
    }
    gait_explore_destroy(sliced);
    gait_explore_destroy(threaded);
}

/* Without states saved on new ground as it is covered, it would replay a sixth. */
TEST(a_search_of_open_ground_replays_few_of_its_ticks)
{
    gait_game *game = create((gait_game_desc){.style = "simple", .level = "flat"});
    gait_explore *explore = gait_explore_start(game, &(gait_explore_desc){.ticks = 60000}, NULL);
    const gait_explore_map *map = finish(explore);
    assert_true(map->replayed < map->ticks / 12);
    gait_explore_destroy(explore);
    gait_game_destroy(game);
}

static size_t high_ground_not_reached(const gait_explore_map *map)
{
    size_t count = 0;
    for (size_t i = 0; i < map->ground.count; i++)
        count += !map->ground.items[i].reached && map->ground.items[i].position.y > 2.0;
    return count;
}

TEST(a_search_has_the_latest_tuning_and_a_ghost_gets_to_any_cell)
{
    gait_game *game = create((gait_game_desc){.level_source = ROOM});
    gait_explore_desc desc = {.ticks = 12000};
    gait_explore *before = gait_explore_start(game, &desc, NULL);
    assert_true(
        gait_tune_text(gait_game_tuning(game), (gait_param_setting){"jump_height", "3"}, NULL));
    gait_explore *after = gait_explore_start(game, &desc, NULL);
    assert_int_equal(high_ground_not_reached(finish(before)), 16);
    const gait_explore_map *map = finish(after);
    assert_true(high_ground_not_reached(map) < 4);

    for (size_t i = 0; i < map->cells.count; i += 9) {
        const gait_explore_route *route = gait_explore_route_to_cell(after, i);
        while (!route->ready) gait_explore_update(after, 100);
        assert_true(route->pose_count > 1 && route->pose_count < 400);
        assert_true(v3_equal(route->poses[0].position, map->spawn));
        gait_vec3 end = route->poses[route->pose_count - 1].position;
        assert_true(v3_distance(end, map->cells.items[i].position) < 1.5);
    }
    gait_explore_destroy(before);
    gait_explore_destroy(after);
    gait_game_destroy(game);
}

TEST(a_search_can_be_cancelled_at_any_moment)
{
    gait_game *game = create((gait_game_desc){.level_source = ROOM});
    for (int updates = 0; updates < 6; updates++) {
        gait_explore *explore =
            gait_explore_start(game, &(gait_explore_desc){.threads = updates % 3}, NULL);
        for (int i = 0; i < updates; i++) gait_explore_update(explore, 100);
        gait_explore_stop(explore);
        assert_int_equal(gait_explore_update(explore, 100)->status, GAIT_EXPLORE_STOPPED);
        gait_explore_destroy(explore);
    }
    gait_game_destroy(game);
}

static uint64_t play(gait_trial *trial, gait_random random, int ticks)
{
    gait_error error;
    gait_input input = {.move_y = 1.0};
    for (int i = 0; i < ticks; i++) {
        if (i % 20 == 0) input.yaw = gait_random_between(&random, -180.0, 180.0);
        if (i % 7 == 0) input.down = gait_random_bits(&random) & 31;
        assert_true(gait_trial_tick(trial, input, &error));
    }
    return gait_sim_hash(trial->run.sim);
}

TEST(a_saved_difference_is_small_and_goes_on_as_the_original_did)
{
    gait_game *game = create((gait_game_desc){.style = "shooter", .level = "range"});
    gait_setup *setup = gait_setup_create(game, NULL);
    gait_trial *trial = gait_trial_create(setup, NULL), *plain = gait_trial_create(setup, NULL);
    gait_sim *sim = trial->run.sim;
    assert_true(gait_sim_hash(sim) == gait_sim_hash(gait_game_sim(game)));
    gait_text difference = {0};
    for (uint64_t seed = 0; seed < 12; seed++) {
        assert_true(play(trial, (gait_random){seed}, 40) == play(plain, (gait_random){seed}, 40));
        assert_true(gait_sim_save_difference(sim, &trial->start, &difference));
        assert_true(difference.size < gait_sim_size(sim) / 2);
        play(trial, (gait_random){~seed}, 30);
        gait_sim_restore_difference(sim, &trial->start, difference.bytes, difference.size);
    }
    gait_text_free(&difference);
    gait_trial_destroy(trial);
    gait_trial_destroy(plain);
    gait_setup_destroy(setup);
    gait_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slices_threads_and_a_tiny_memory_give_one_map),
        cmocka_unit_test(a_search_of_open_ground_replays_few_of_its_ticks),
        cmocka_unit_test(a_search_has_the_latest_tuning_and_a_ghost_gets_to_any_cell),
        cmocka_unit_test(a_search_can_be_cancelled_at_any_moment),
        cmocka_unit_test(a_saved_difference_is_small_and_goes_on_as_the_original_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
