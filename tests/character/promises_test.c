/* Random players in random yards, with every move judged by brute force.
 * GAIT_MOVES=10000000 makes a long run, and GAIT_SEED=N starts at another yard. */
#include "base/math/exact_math.h"
#include "long_run.h"
#include "support/testing.h"
#include "yard.h"
#include <stdio.h>

enum { MOVES_IN_A_YARD = 1000, LEAN_TICKS = 30 };

typedef struct {
    yard *scene;
    gait_character_shape shape;
    uint64_t seed, moves, faults;
    uint64_t free_ways, leans; /* how often the rarer checks had something to judge */
    double deepest;            /* in skins */
} trial;

static void require(trial *run, bool holds, const char *fault, double by)
{
    if (holds) return;
    if (run->faults++ < 40) {
        print_error("yard %llu, move %llu: %s (%g)\n", (unsigned long long)run->seed,
                    (unsigned long long)run->moves, fault, by);
    }
}

/* A box is slower to judge. */
static uint64_t moves_for(gait_character_shape shape)
{
    return shape == GAIT_CHARACTER_BOX ? long_run_setting("GAIT_MOVES", 40000) : long_run_moves();
}

static const gait_character_state *state_of(const trial *run)
{
    return gait_character_get(run->scene->character);
}

/* The radius, or half the height of a box that is wider than it is tall. */
static double thickness_of(const gait_character_state *state)
{
    return gait_min(state->radius, state->height / 2.0);
}

static void judge_place(trial *run)
{
    const gait_character_state *state = state_of(run);
    double gap = yard_gap(run->scene, state->position) / state->skin;
    run->deepest = gait_max(run->deepest, -gap);
    require(run, gap > -0.05, "too deep", gap);
    require(run, !state->crushed, "crushed", gap);
    gait_vec3 at = yard_locate(run->scene, state->position);
    require(run, gait_max(fabs(at.x), fabs(at.z)) < run->scene->half_side && at.y > -0.01,
            "out of the room", at.y);
    if (!state->grounded) return;
    double up = v3_dot(state->ground_normal, state->up);
    require(run, gap < 0.02, "grounded on nothing", gap);
    require(run, up > gait_cos(gait_radians(state->slope + 0.1)), "grounded on a steep face", up);
}

/* By the top of the axis: a step that is higher than the radius may pass the lower end. */
static void judge_path(trial *run)
{
    const gait_character_state *state = state_of(run);
    double top = state->height - thickness_of(state);
    gait_vec3 path[GAIT_MAX_PATH], head = v3_scale(state->up, top);
    size_t count = gait_character_path(run->scene->character, path);
    if (count == GAIT_MAX_PATH || state->step >= top) return;
    for (size_t i = 1; i < count; i++) {
        require(run, !yard_is_crossed(run->scene, v3_add(path[i - 1], head), v3_add(path[i], head)),
                "crossed a face", 0.0);
    }
}

static gait_move_result judged_move(trial *run, gait_vec3 wish)
{
    const gait_character_state *state = state_of(run);
    gait_vec3 from = state->position;
    bool was_grounded = state->grounded;
    gait_move_result met = gait_character_move(run->scene->character, wish);
    run->moves++;
    judge_place(run);
    judge_path(run);

    double up = gait_max(v3_dot(wish, state->up), 0.0);
    double gain = v3_dot(v3_sub(state->position, from), state->up) - up;
    require(run, met.below || gain < state->skin / 2.0, "gained height with no ground", gain);
    if (v3_length(wish) < thickness_of(state) / 2.0 && !was_grounded && !state->grounded) {
        require(run, gain < state->skin / 2.0, "gained height in the air", gain);
    }
    return met;
}

/* A box's sharp corner can catch on something between any two places that are sampled. */
static bool stops_box(const trial *run, gait_vec3 way)
{
    const gait_character_state *state = state_of(run);
    double half = state->height / 2.0, less = 0.001 * state->skin;
    gait_box box = {v3_along(state->position, state->up, half),
                    v3(state->radius - less, half - less, state->radius - less), state->basis};
    gait_collider_id self = gait_character_collider(run->scene->character);
    gait_hit hit;
    return gait_world_box_cast(run->scene->world, box, way, v3_length(way), 0.0,
                               &(gait_filter){.ignore = &self, .ignore_count = 1}, &hit);
}

/* Wherever a slightly thinner character could go straight, it goes all the way. */
static void try_free_way(trial *run)
{
    yard *scene = run->scene;
    const gait_character_state *state = state_of(run);
    gait_vec3 heading = yard_heading(scene), from = state->position;
    gait_vec3 way = yard_direction(scene, v3_scale(heading, yard_between(scene, 0.001, 0.09)));
    for (int i = 0; i <= 8; i++) {
        if (yard_gap(scene, v3_along(from, way, i / 8.0)) < -0.001 * state->skin) return;
    }
    if (run->shape == GAIT_CHARACTER_BOX && stops_box(run, way)) return;
    judged_move(run, way);
    double missed = v3_distance(state->position, v3_add(from, way));
    require(run, missed < state->skin / 2.0 && missed < v3_length(way) / 2.0 + state->skin / 4.0,
            "stuck with a way out", missed);
    run->free_ways++;
}

static void try_resting(trial *run)
{
    const gait_character_state *state = state_of(run);
    gait_vec3 from = state->position;
    for (int i = 0; i < 3; i++) {
        judged_move(run, yard_direction(run->scene, v3(0.0, -0.03 * i, 0.0)));
        require(run, state->grounded, "lost the ground at rest", i);
        if (!state->grounded) return;
    }
    double drift = v3_distance(from, state->position);
    require(run, drift < state->skin / 20.0, "crept at rest", drift);
}

/* Pushes for a while. True if it ends where it has already been, having gone away in between. */
static bool comes_back(trial *run, gait_vec3 wish)
{
    const gait_character_state *state = state_of(run);
    gait_vec3 trail[LEAN_TICKS];
    for (int i = 0; i < LEAN_TICKS; i++) {
        bool walking = state->grounded;
        judged_move(run, wish);
        if (walking && !state->grounded)
            gait_character_snap_down(run->scene->character, state->step);
        trail[i] = state->position;
    }
    double travel = 0.0;
    for (int i = LEAN_TICKS - 2; i >= 0; i--) {
        travel += v3_distance(trail[i], trail[i + 1]);
        if (travel > state->skin / 10.0 && v3_distance(trail[i], state->position) < travel / 50.0)
            return true;
    }
    return false;
}

/* Under one steady push it may go on, or stop, but not keep coming back. Once is chance: it can
 * fall past a ledge and then step up to it. */
static void try_leaning(trial *run)
{
    gait_vec3 wish = yard_heading(run->scene);
    wish = v3_scale(wish, yard_between(run->scene, 0.01, 0.25));
    wish = yard_direction(run->scene, v3(wish.x, -0.035, wish.z));
    int returns = 0;
    while (returns < 2 && comes_back(run, wish)) returns++;
    require(run, returns < 2, "jittered", 0.0);
    run->leans++;
}

static void play_in_yard(trial *run)
{
    yard *scene = run->scene = yard_create(&(yard_desc){.seed = run->seed, .shape = run->shape});
    yard_player player = {0};
    uint64_t end = run->moves + MOVES_IN_A_YARD;
    while (run->moves < end) {
        yard_finish_tick(scene, &player, judged_move(run, yard_begin_tick(scene, &player)));
        judge_place(run);
        double roll = yard_between(scene, 0.0, 1.0);
        if (roll < 0.05) try_free_way(run);
        if (roll > 0.95 && state_of(run)->grounded) try_resting(run);
        if (roll > 0.985) try_leaning(run);
    }
    yard_destroy(scene);
}

static void keep_every_promise(gait_character_shape shape)
{
    trial run = {.shape = shape, .seed = long_run_setting("GAIT_SEED", 1)};
    for (uint64_t wanted = moves_for(shape); run.moves < wanted; run.seed++) {
        play_in_yard(&run);
    }
    printf("%llu moves, %llu faults; deepest %.4f of the skin\n", (unsigned long long)run.moves,
           (unsigned long long)run.faults, run.deepest);
    assert_true(run.faults == 0);
    assert_true(run.free_ways > run.moves / 200 && run.leans > run.moves / 500);
}

/* Put anywhere at all, it comes out or says that it cannot. */
static void end_teleports_clear_or_crushed(gait_character_shape shape)
{
    int freed = 0, tries = 0;
    for (uint64_t seed = 1; seed <= moves_for(shape) / 2500; seed++) {
        yard *scene = yard_create(&(yard_desc){.seed = seed, .shape = shape});
        const gait_character_state *now = gait_character_get(scene->character);
        for (int i = 0; i < 10; i++, tries++) {
            gait_vec3 at = yard_heading(scene);
            at = v3_scale(at, yard_between(scene, 0.0, 3.0));
            gait_character_teleport(scene->character, yard_point(scene, at));
            gait_character_move(scene->character, GAIT_ZERO);
            if (now->crushed) continue;
            freed++;
            assert_true(yard_gap(scene, now->position) > -0.05 * now->skin);
        }
        yard_destroy(scene);
    }
    printf("%d of %d teleports found room\n", freed, tries);
    assert_true(freed > tries * 8 / 10);
}

/* A box roams the yard, through everything, and hunts the player. */
static uint64_t dodge_a_ram(trial *run)
{
    yard *scene = run->scene = yard_create(&(yard_desc){.seed = run->seed, .shape = run->shape});
    const gait_character_state *now = state_of(run);
    gait_collider_desc ram = {
        .shape = {GAIT_SHAPE_BOX, .half_extents = v3_scale(v3(1.0, 0.6, 1.5), scene->scale)},
        .position = yard_point(scene, v3(8.0, 0.0, 0.0)),
        .rotation = scene->rotation};
    if (run->seed % 2) ram.rotation = gait_quat_euler(yard_between(scene, 0.0, 90.0), 20.0, 0.0);
    gait_collider_id id;
    assert_true(gait_world_add(scene->world, &ram, &id, NULL));
    yard_player player = {0};
    gait_vec3 stroke = GAIT_ZERO;
    uint64_t crushed = 0;
    for (int tick = 0; tick < 500; tick++, run->moves++) {
        if (tick % 40 == 0) {
            gait_vec3 toward =
                v3_normalized(v3_sub(v3_along(now->position, now->up, now->height), ram.position));
            stroke = v3_scale(toward, now->radius * yard_between(scene, 0.05, 0.5));
        }
        ram.position = v3_add(ram.position, stroke);
        assert_true(gait_world_set_pose(scene->world, id, ram.position, ram.rotation, NULL));
        crushed += !gait_character_make_room(scene->character);
        double gap = yard_gap(scene, now->position);
        yard_finish_tick(scene, &player,
                         gait_character_move(scene->character, yard_begin_tick(scene, &player)));
        gap = gait_min(gap, yard_gap(scene, now->position)) / now->skin;
        require(run, gap > -1.0, "pressed into fixed geometry", gap);
        if (gap <= -1.0) break;
    }
    yard_destroy(scene);
    return crushed;
}

static void stay_out_of_fixed_geometry(gait_character_shape shape)
{
    trial run = {.shape = shape, .seed = long_run_setting("GAIT_SEED", 1)};
    uint64_t crushed = 0;
    for (; run.moves < moves_for(shape) / 5; run.seed++) crushed += dodge_a_ram(&run);
    assert_true(run.faults == 0);
    assert_true(crushed > run.moves / 100);
}

TEST(random_moves_keep_every_promise)
{
    keep_every_promise(GAIT_CHARACTER_CAPSULE);
}

TEST(random_moves_keep_every_promise_for_a_box)
{
    keep_every_promise(GAIT_CHARACTER_BOX);
}

static void replay_box_yard(uint64_t seed)
{
    trial run = {.shape = GAIT_CHARACTER_BOX, .seed = seed};
    play_in_yard(&run);
    assert_true(run.faults == 0);
}

/* These yards bring it to rest part of the way up a steep stone, which few do. */
TEST(a_box_keeps_its_ground_when_it_stops_in_mid_step)
{
    replay_box_yard(259);
    replay_box_yard(570);
    replay_box_yard(5109);
    replay_box_yard(6328);
}

/* It falls along a steep face, just under an edge that it could stand on. */
TEST(a_falling_box_does_not_hop_onto_thin_air)
{
    replay_box_yard(493);
    replay_box_yard(4493);
    replay_box_yard(4937);
    replay_box_yard(21830);
}

/* It slides into the upright side of a step, or comes down just past the rim of a steep face. */
TEST(a_box_lands_only_on_a_step_that_holds_it_up)
{
    replay_box_yard(2344);
    replay_box_yard(5656);
    replay_box_yard(9200);
}

/* Something in the way pushes it back as it rises, and it comes down short of the top. */
TEST(a_box_does_not_shuttle_on_a_step_that_it_cannot_finish)
{
    replay_box_yard(1563);
    replay_box_yard(8271);
}

TEST(teleports_end_in_the_clear_or_crushed)
{
    end_teleports_clear_or_crushed(GAIT_CHARACTER_CAPSULE);
}

TEST(teleports_end_in_the_clear_or_crushed_for_a_box)
{
    end_teleports_clear_or_crushed(GAIT_CHARACTER_BOX);
}

TEST(nothing_presses_it_into_fixed_geometry)
{
    stay_out_of_fixed_geometry(GAIT_CHARACTER_CAPSULE);
}

TEST(nothing_presses_it_into_fixed_geometry_for_a_box)
{
    stay_out_of_fixed_geometry(GAIT_CHARACTER_BOX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_moves_keep_every_promise),
        cmocka_unit_test(nothing_presses_it_into_fixed_geometry),
        cmocka_unit_test(teleports_end_in_the_clear_or_crushed),
        cmocka_unit_test(random_moves_keep_every_promise_for_a_box),
        cmocka_unit_test(a_box_keeps_its_ground_when_it_stops_in_mid_step),
        cmocka_unit_test(a_falling_box_does_not_hop_onto_thin_air),
        cmocka_unit_test(a_box_lands_only_on_a_step_that_holds_it_up),
        cmocka_unit_test(a_box_does_not_shuttle_on_a_step_that_it_cannot_finish),
        cmocka_unit_test(teleports_end_in_the_clear_or_crushed_for_a_box),
        cmocka_unit_test(nothing_presses_it_into_fixed_geometry_for_a_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
