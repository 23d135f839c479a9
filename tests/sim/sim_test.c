/* A simulation with nothing round it: no file, clock, journal or camera. `./dev cross threads` runs
 * this under ThreadSanitizer. */
#include "base/system/system.h"
#include "sim/edit.h"
#include "sim/hash.h"
#include "sim/step.h"
#include "support/testing.h"
#include <string.h>

static const char WALKER[] = "local params, ticks = gait.params { { 'speed', 3 } }, 0\n"
                             "return { params = params, tick = function(player, input, dt)\n"
                             "  ticks = ticks + 1\n"
                             "  player.state.luck = math.random()\n"
                             "  if input:pressed('fire') then error('fired') end\n"
                             "  player:move((input:wish() * params.speed + vec3(0, -2, 0)) * dt)\n"
                             "end }";

static const char YARD[] =
    "return { spawn = vec3.zero, build = function(world)\n"
    "  world:box { center = { 0, -0.5, 0 }, size = { 200, 1, 200 } }\n"
    "  world:ramp { center = { 0, 0.5, -20 }, size = { 40, 1, 8 } }\n"
    "  for i = 1, 6 do world:box { center = { 30, i, 0 }, size = { 1, 0.5, 1 }, mass = 2 } end\n"
    "end }";

static bool find_source(void *user, const char *script, const char *module, gait_source *source,
                        gait_error *error)
{
    (void)user;
    const char *text = strcmp(script, "yard") == 0 ? YARD : WALKER;
    *source = (gait_source){script, text, strlen(text)};
    return !module || gait_fail(error, GAIT_ERROR_FILE, "there are no modules");
}

enum { MOST_PLAYERS = 40 };

static gait_sim *create(int players, const gait_sim *beside)
{
    gait_sim_desc desc = {.loader.sources.find = find_source, .beside = beside};
    gait_sim *sim = gait_sim_create(&desc, NULL);
    assert_non_null(sim);
    assert_true(gait_sim_enter_level(sim, &(gait_level_desc){.script = "yard"}, NULL));
    for (int i = 0; i < players; i++)
        assert_true(gait_sim_set_style(sim, gait_sim_add_player(sim, NULL), "walker", NULL));
    return sim;
}

static gait_vec3 position_of(const gait_sim *sim, uint32_t player)
{
    const gait_actors *actors = gait_sim_actors(sim);
    return gait_actor_walker(actors, gait_actor_find(actors, player))->state->position;
}

static void place(gait_sim *sim, uint32_t player, gait_vec3 position)
{
    assert_true(gait_sim_call_player(sim, player, "teleport", position, NULL));
}

static void run(gait_sim *sim, const gait_input *inputs, int ticks)
{
    for (int i = 0; i < ticks; i++) assert_true(gait_sim_step(sim, inputs, NULL, NULL));
}

/* Returns the hash at the end, or 0 if a tick failed. */
static uint64_t wander(gait_sim *sim, uint64_t seed, int ticks)
{
    gait_random random = {seed};
    gait_input inputs[MOST_PLAYERS] = {0};
    for (int tick = 0; tick < ticks; tick++) {
        for (size_t i = 0; i < gait_sim_actors(sim)->player_count; i++) {
            inputs[i].move_y = 1.0;
            inputs[i].yaw += gait_random_between(&random, -9.0, 9.0);
        }
        if (!gait_sim_step(sim, inputs, NULL, NULL)) return 0;
    }
    return gait_sim_hash(sim);
}

TEST(it_runs_with_no_player)
{
    gait_sim *sim = create(0, NULL);
    uint64_t before = gait_sim_hash(sim);
    run(sim, NULL, 30);
    assert_int_equal(gait_sim_now(sim)->ticks, 30);
    assert_int_not_equal(gait_sim_hash(sim), before);
    gait_sim_destroy(sim);
}

TEST(each_player_follows_its_own_input)
{
    gait_sim *sim = create(MOST_PLAYERS, NULL);
    gait_input inputs[MOST_PLAYERS];
    for (uint32_t i = 0; i < MOST_PLAYERS; i++) {
        place(sim, i + 1, v3(-2.0 * i, 0, 10));
        inputs[i] = (gait_input){.move_y = (double)i / MOST_PLAYERS};
    }
    run(sim, inputs, 60);
    for (uint32_t i = 0; i < MOST_PLAYERS; i++)
        assert_near(position_of(sim, i + 1).z, 10.0 - 3.0 * i / MOST_PLAYERS, 1e-6);
    gait_sim_destroy(sim);
}

TEST(players_block_each_other)
{
    gait_sim *sim = create(2, NULL);
    place(sim, 1, v3(0, 0, 2));
    place(sim, 2, v3(0, 0, -2));
    run(sim, (gait_input[]){{.move_y = 1}, {.move_y = -1}}, 120);
    assert_true(position_of(sim, 1).z - position_of(sim, 2).z > 0.5);
    assert_true(position_of(sim, 1).z < 1.0);
    gait_sim_destroy(sim);
}

TEST(the_first_player_can_leave_and_its_number_is_not_used_again)
{
    gait_sim *sim = create(2, NULL);
    place(sim, 2, v3(5, 0, 0));
    assert_true(gait_sim_remove_player(sim, 1, NULL));
    run(sim, &(gait_input){.move_x = 1}, 60);
    assert_near(position_of(sim, 2).x, 8.0, 1e-6);
    assert_int_equal(gait_sim_add_player(sim, NULL), 3);

    gait_error error;
    assert_false(gait_sim_respawn(sim, 1, false, &error));
    assert_string_equal(error.message, "there is no player 1");
    gait_sim_destroy(sim);
}

TEST(a_restore_undoes_ticks_players_and_a_failed_tick)
{
    gait_sim *sim = create(3, NULL);
    wander(sim, 1, 20);
    gait_sim_snapshot saved = {0};
    assert_true(gait_sim_save(sim, &saved));
    uint64_t at_save = gait_sim_hash(sim), later = wander(sim, 2, 100);

    assert_true(gait_sim_remove_player(sim, 2, NULL));
    gait_error error;
    gait_input inputs[2] = {{0}, {.down = gait_action_bit(GAIT_ACTION_FIRE)}};
    assert_false(gait_sim_step(sim, inputs, NULL, &error));
    assert_non_null(strstr(error.message, "walker:5: fired"));

    for (int again = 0; again < 2; again++) {
        gait_sim_restore(sim, &saved);
        assert_int_equal(gait_sim_hash(sim), at_save);
        assert_int_equal(wander(sim, 2, 100), later);
    }
    gait_sim_destroy(sim);
    gait_sim_snapshot_free(&saved);
}

static const gait_model *ramp_of(const gait_sim *sim)
{
    const gait_scene *scene = gait_sim_scene(sim);
    for (size_t i = 0; i < scene->properties.count; i++) {
        const gait_asset *asset = scene->properties.items[i].appearance.asset;
        if (asset) return asset->model;
    }
    return NULL;
}

typedef struct {
    gait_sim *sim;
    uint64_t seed, hash;
} job;

static void play_and_destroy(void *user)
{
    job *mine = user;
    mine->hash = wander(mine->sim, mine->seed, 500);
    gait_sim_destroy(mine->sim);
}

TEST(simulations_on_separate_threads_share_meshes_and_nothing_else)
{
    needs_threads();
    enum { THREADS = 4 };
    gait_sim *first = create(2, NULL);
    assert_non_null(ramp_of(first));
    job jobs[THREADS];
    gait_thread *threads[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        jobs[i] = (job){create(2, first), i + 1, 0};
        assert_ptr_equal(ramp_of(jobs[i].sim), ramp_of(first));
    }
    for (size_t i = 0; i < THREADS; i++) threads[i] = gait_thread_start(play_and_destroy, &jobs[i]);
    gait_sim_destroy(first);

    for (size_t i = 0; i < THREADS; i++) {
        assert_non_null(threads[i]);
        gait_thread_join(threads[i]);
        job alone = {create(2, NULL), i + 1, 0};
        play_and_destroy(&alone);
        assert_int_not_equal(alone.hash, 0);
        assert_int_equal(jobs[i].hash, alone.hash);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_runs_with_no_player),
        cmocka_unit_test(each_player_follows_its_own_input),
        cmocka_unit_test(players_block_each_other),
        cmocka_unit_test(the_first_player_can_leave_and_its_number_is_not_used_again),
        cmocka_unit_test(a_restore_undoes_ticks_players_and_a_failed_tick),
        cmocka_unit_test(simulations_on_separate_threads_share_meshes_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
