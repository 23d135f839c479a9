#include "search/kept/judging/playback.h"

#include "collision/world/collider.h"
#include "sim/edit.h"
#include "sim/scene/names.h"

static const double LOWERED_GROUND = 1.0; /* the start follows its ground this far down */
static const double PLATFORM_REACH = 30.0, SHARED_SECONDS = 20.0;

/* A slower style, or a longer fall, may take this much more time. */
static const double EXTRA_SHARE = 0.25, EXTRA_SECONDS = 1.0;

static gait_walker *walker_of(const gait_fixture *fixture)
{
    return gait_actor_walker(gait_sim_actors(gait_game_sim(fixture->game)),
                             gait_game_player(fixture->game));
}

const gait_walker *gait_fixture_player(const gait_fixture *fixture)
{
    return walker_of(fixture);
}

/* ---- The start ---- */

static bool step(gait_fixture *fixture, gait_input input, gait_error *error)
{
    if (gait_fixture_is_stopped(fixture))
        return gait_fail(error, GAIT_ERROR_SYSTEM, "the test was stopped");
    input.yaw -= fixture->twist;
    fixture->ticks_run++;
    gait_outputs_begin_tick(gait_game_outputs(fixture->game));
    return gait_sim_step(gait_game_sim(fixture->game), &input, NULL, error);
}

static bool idle(gait_fixture *fixture, int64_t ticks, gait_error *error)
{
    for (; ticks > 0; ticks--) {
        if (!step(fixture, (gait_input){.yaw = fixture->test->start.yaw}, error)) return false;
    }
    return true;
}

/* Runs the level for this long, with the player left at its spawn. */
static bool age(gait_fixture *fixture, int64_t ticks, gait_error *error)
{
    if (fixture->aged_ticks > ticks) fixture->aged_ticks = 0;
    gait_sim_restore(gait_game_sim(fixture->game),
                     fixture->aged_ticks > 0 ? &fixture->aged : &fixture->tuned);
    int64_t shared = ticks - (int64_t)(SHARED_SECONDS * gait_game_rate(fixture->game));
    if (fixture->aged_ticks == 0 && shared > 0) {
        if (!idle(fixture, shared, error) || !gait_fixture_save(fixture, &fixture->aged, error))
            return false;
        fixture->aged_ticks = shared;
    }
    return idle(fixture, ticks - fixture->aged_ticks, error);
}

static void put_down(const gait_fixture *fixture, gait_placement placement)
{
    gait_sim *sim = gait_game_sim(fixture->game);
    const gait_walker *walker = walker_of(fixture);
    placement.height = walker->state->height;
    gait_sim_place(sim, gait_game_player(fixture->game)->number, &placement, placement.position);
    gait_character_make_room(walker->character);
    if (!fixture->test->start.in_air) gait_character_snap_down(walker->character, LOWERED_GROUND);
    gait_character_take_travel(walker->character);
}

/* The style takes over there as it does in a swap, so all of its state is made by its current code.
 */
static bool place(gait_fixture *fixture, gait_error *error)
{
    const gait_kept_start *start = &fixture->test->start;
    const gait_scene *scene = gait_game_scene(fixture->game);
    gait_placement placement = {.position = start->position,
                                .velocity = start->velocity,
                                .basis = gait_quat_between(GAIT_UP, start->up),
                                .yaw = start->facing};
    if (start->on) {
        const gait_collider *ground =
            gait_world_find(scene->world, gait_scene_find(scene, start->on));
        if (!ground) {
            gait_error_set(error, GAIT_ERROR_FILE, "the level has nothing named `%s`", start->on);
            return gait_kept_blame(fixture->test, "start", 0, error);
        }
        placement.position = gait_within_reach(gait_collider_to_world(ground, start->position));
    }
    gait_path style;
    gait_path_format(&style, "%s", gait_game_script(fixture->game, GAIT_ROLE_STYLE).path);
    put_down(fixture, placement);
    if (!gait_sim_set_style(gait_game_sim(fixture->game), gait_game_player(fixture->game)->number,
                            style.text, error))
        return false;
    /* A swap stands the player upright, which may have moved it. */
    if (!v3_equal(start->up, GAIT_UP)) put_down(fixture, placement);
    fixture->twist = gait_twist_of(walker_of(fixture)->state->basis);
    if (start->in_air || walker_of(fixture)->state->grounded) return true;
    gait_error_set(error, GAIT_ERROR_FILE, "there is nothing to stand on where this test starts");
    return gait_kept_blame(fixture->test, "start", 0, error);
}

/* On the spot, as on a treadmill: the speed that it starts with is then what the style gives now.
 */
static bool run_up(gait_fixture *fixture, int64_t ticks, gait_error *error)
{
    const gait_dynamics *dynamics = &gait_game_scene(fixture->game)->dynamics;
    gait_vec3 spot = walker_of(fixture)->state->position;
    for (; ticks > 0; ticks--) {
        if (!step(fixture, fixture->first_input, error)) return false;
        gait_walker *walker = walker_of(fixture);
        spot = v3_along(spot, gait_walker_ground_velocity(dynamics, walker),
                        1.0 / gait_game_rate(fixture->game));
        gait_walker_teleport(walker, spot);
        gait_character_snap_down(walker->character, LOWERED_GROUND);
        gait_character_take_travel(walker->character);
    }
    return true;
}

/* Such a start cannot be held, so the player is put there only once the wait is over. */
static bool has_stored_motion(const gait_kept_start *start)
{
    return start->in_air || !v3_equal(start->velocity, GAIT_ZERO);
}

static bool wait_at_start(gait_fixture *fixture, int32_t ticks, gait_error *error)
{
    const gait_kept_start *start = &fixture->test->start;
    bool is_kept = ticks == fixture->waited_ticks;
    gait_sim_restore(gait_game_sim(fixture->game), is_kept ? &fixture->waited : &fixture->set);
    if (is_kept) return true;
    fixture->waited_ticks = -1;
    bool waited = start->run_up > 0.0 ? run_up(fixture, ticks, error) : idle(fixture, ticks, error);
    if (!waited || (has_stored_motion(start) && !place(fixture, error)) ||
        !gait_fixture_save(fixture, &fixture->waited, error))
        return false;
    fixture->waited_ticks = ticks;
    return true;
}

static bool find_actions(gait_fixture *fixture, gait_error *error)
{
    const gait_kept_test *test = fixture->test;
    for (size_t i = 0; i < test->keys.count; i++) {
        const gait_kept_key *key = &test->keys.items[i];
        if (key->channel < GAIT_KEY_FIRST_ACTION) continue;
        const char *name = gait_kept_channel_name(test, key->channel);
        int action = gait_action_find(gait_sim_actions(gait_game_sim(fixture->game)), name);
        if (action < 0) {
            gait_error_set(error, GAIT_ERROR_FILE, "the style has no action `%s`", name);
            return gait_kept_blame(test, "inputs", key->row, error);
        }
        fixture->bits[key->channel - GAIT_KEY_FIRST_ACTION] = gait_action_bit(action);
    }
    return true;
}

static bool has_platforms(const gait_fixture *fixture)
{
    const gait_scene *scene = gait_game_scene(fixture->game);
    gait_bounds near = gait_bounds_grown(
        gait_bounds_about(walker_of(fixture)->state->position, GAIT_ZERO), PLATFORM_REACH);
    bool found = fixture->test->start.time > 0.0;
    for (size_t i = 0; !found && i < scene->dynamics.platforms.count; i++) {
        gait_bounds bounds;
        found = gait_world_bounds(scene->world, scene->dynamics.platforms.items[i].id, &bounds) &&
                gait_bounds_touch(bounds, near);
    }
    return found;
}

bool gait_fixture_set(gait_fixture *fixture, const gait_kept_test *test, gait_error *error)
{
    const gait_kept_start *start = &test->start;
    double rate = gait_game_rate(fixture->game);
    fixture->test = test;
    fixture->waited_ticks = -1;
    if (!find_actions(fixture, error)) return false;
    gait_timing timing = {0};
    bool expanded = gait_timing_as_kept(&timing, test, rate) &&
                    gait_timing_expand(&timing, test, fixture->bits, 1, &fixture->inputs);
    gait_timing_free(&timing);
    if (!expanded) return gait_fail_memory(error);
    fixture->first_input = fixture->inputs.items[0];

    int64_t running = (int64_t)round(start->run_up * rate);
    if (!age(fixture, (int64_t)gait_max(round(start->time * rate) - (double)running, 0.0), error) ||
        !(has_stored_motion(start) || (place(fixture, error) && run_up(fixture, running, error))) ||
        !gait_fixture_save(fixture, &fixture->set, error) || !wait_at_start(fixture, 0, error)) {
        return false;
    }
    fixture->goal =
        gait_goal_start(&test->outcome, gait_game_scene(fixture->game), walker_of(fixture));
    fixture->has_platforms = has_platforms(fixture);
    return true;
}

bool gait_fixture_may_stand(const gait_fixture *fixture)
{
    const gait_kept_start *start = &fixture->test->start;
    return !has_stored_motion(start) && start->run_up == 0.0 && start->time == 0.0;
}

/* ---- Playing ---- */

bool gait_fixture_begin(gait_fixture *fixture, const gait_timing *timing, gait_error *error)
{
    double count =
        timing->end * (1.0 + EXTRA_SHARE) + EXTRA_SECONDS * gait_game_rate(fixture->game);
    fixture->played = 0;
    return (gait_timing_expand(timing, fixture->test, fixture->bits, (size_t)count,
                               &fixture->inputs) ||
            gait_fail_memory(error)) &&
           wait_at_start(fixture, timing->wait, error);
}

bool gait_fixture_step(gait_fixture *fixture, gait_error *error)
{
    size_t next =
        fixture->played < fixture->inputs.count ? fixture->played : fixture->inputs.count - 1;
    fixture->played++;
    return step(fixture, fixture->inputs.items[next], error);
}
