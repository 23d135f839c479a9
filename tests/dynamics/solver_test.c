/* The solver on bare numbers: columns of unit cubes, with no world. */
#include "base/system/system.h"
#include "dynamics/solver/solver.h"
#include "support/testing.h"

enum { HIGH = 6 };

/* The speed that gravity gives in one step. */
static const double FALL = 0.16;

typedef struct {
    gait_solver_body bodies[HIGH];
    gait_constraint contacts[HIGH]; /* each under its body */
    gait_block blocks[HIGH];
    gait_support supports[HIGH];
    int count;
} column;

static void stack_up(column *made, int count, const double *masses)
{
    *made = (column){.count = count};
    for (int i = 0; i < count; i++) {
        double turning = 6.0 / masses[i];
        bool top = i == count - 1;
        made->bodies[i] = (gait_solver_body){
            .velocity = {.linear = v3(0, -FALL, 0)},
            .inverse_mass = 1.0 / masses[i],
            .inverse_inertia = {v3(turning, 0, 0), v3(0, turning, 0), v3(0, 0, turning)},
            .position = v3(0, i + 0.5, 0),
            .next = top ? NULL : &made->bodies[i + 1]};
        made->contacts[i] = (gait_constraint){
            .bodies = {&made->bodies[i], i > 0 ? &made->bodies[i - 1] : NULL},
            .normal = GAIT_UP,
            .center = v3(0, i, 0),
            .radius = 0.7,
            .count = 4,
            .offsets = {v3(0.5, 0, 0.5), v3(-0.5, 0, 0.5), v3(-0.5, 0, -0.5), v3(0.5, 0, -0.5)},
            .friction = 0.5,
            .next = top ? NULL : &made->contacts[i + 1]};
    }
}

static gait_solver_result solve(column *stack, int most_rounds)
{
    return gait_solve(&(gait_solver_task){stack->bodies, stack->contacts, stack->blocks,
                                          stack->supports, GAIT_UP, 1e-4, most_rounds});
}

/* A step from rest, which starts from the last one's impulses. */
static gait_solver_result step(column *stack, int most_rounds)
{
    for (int i = 0; i < stack->count; i++) {
        stack->bodies[i].velocity = (gait_velocity){.linear = v3(0, -FALL, 0)};
    }
    return solve(stack, most_rounds);
}

static const double MASSES[HIGH] = {3, 1, 4, 1, 5, 9};

TEST(each_contact_comes_to_bear_the_weight_above_it)
{
    column stack;
    stack_up(&stack, HIGH, MASSES);
    for (int i = 0; i < 30; i++) step(&stack, 128);
    double above = 0.0;
    for (int i = HIGH - 1; i >= 0; i--) {
        above += MASSES[i];
        assert_near(gait_impulses_load(&stack.contacts[i].impulses), above * FALL,
                    0.01 * above * FALL);
        assert_near(v3_length(stack.bodies[i].velocity.linear), 0.0, 1e-3);
    }
}

TEST(a_warm_start_saves_nearly_all_of_the_work)
{
    column stack;
    stack_up(&stack, HIGH, MASSES);
    gait_solver_result cold = step(&stack, 128), warm = cold;
    for (int i = 0; i < 30; i++) warm = step(&stack, 128);
    assert_true(warm.converged);
    assert_true(4 * warm.work < cold.work);
}

TEST(the_impulses_that_stopped_a_fall_do_not_throw_it_back_up)
{
    column stack;
    stack_up(&stack, HIGH, MASSES);
    for (int i = 0; i < HIGH; i++) stack.bodies[i].velocity.linear.y = -20.0;
    solve(&stack, 128);
    step(&stack, 2);
    for (int i = 0; i < HIGH; i++) assert_near(stack.bodies[i].velocity.linear.y, 0.0, 0.01);
}

TEST(a_column_does_not_sag_when_the_rounds_run_out)
{
    column stack;
    stack_up(&stack, 3, (const double[]){1, 1, 1e6});
    assert_false(step(&stack, 4).converged);
    assert_near(stack.bodies[2].velocity.linear.y, 0.0, 1e-4);
}

TEST(a_contact_never_pulls_and_lets_a_gap_close)
{
    column stack;
    stack_up(&stack, 1, MASSES);
    step(&stack, 8);
    stack.bodies[0].velocity.linear = v3(1, 2, 0);
    solve(&stack, 8);
    assert_near(v3_distance(stack.bodies[0].velocity.linear, v3(1, 2, 0)), 0.0, 1e-12);

    for (int i = 0; i < 4; i++) stack.contacts[0].least_speeds[i] = -0.1;
    step(&stack, 8);
    assert_near(stack.bodies[0].velocity.linear.y, -0.1, 1e-4);
}

TEST(friction_is_the_same_in_every_direction)
{
    for (int degrees = 0; degrees < 360; degrees += 25) {
        column stack;
        stack_up(&stack, 1, MASSES);
        gait_vec3 way = gait_quat_rotate(gait_quat_about(GAIT_UP, degrees), v3(1, 0, 0));
        stack.bodies[0].velocity.linear = v3_along(v3(0, -FALL, 0), way, 0.5);
        solve(&stack, 128);
        gait_vec3 slowed = v3_scale(way, 0.5 - stack.contacts[0].friction * FALL);
        assert_near(v3_distance(stack.bodies[0].velocity.linear, slowed), 0.0, 0.002);
    }
}

/* So few rounds leave an answer that shows any change in their order. */
static gait_vec3 shoved(double speed)
{
    column stack;
    stack_up(&stack, HIGH, MASSES);
    stack.bodies[2].velocity.linear.x = speed;
    solve(&stack, 5);
    return stack.bodies[HIGH - 1].velocity.linear;
}

typedef struct {
    double speed;
    gait_vec3 alone;
    int differences;
} job;

static void repeat(void *user)
{
    job *own = user;
    for (int i = 0; i < 2000; i++) own->differences += !v3_equal(shoved(own->speed), own->alone);
}

TEST(threads_get_the_answers_that_each_would_alone)
{
    needs_threads();
    job mine = {1, shoved(1), 0}, other = {2, shoved(2), 0};
    assert_false(v3_equal(mine.alone, other.alone));
    gait_thread *thread = gait_thread_start(repeat, &other);
    assert_non_null(thread);
    repeat(&mine);
    gait_thread_join(thread);
    assert_int_equal(mine.differences + other.differences, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_contact_comes_to_bear_the_weight_above_it),
        cmocka_unit_test(a_warm_start_saves_nearly_all_of_the_work),
        cmocka_unit_test(the_impulses_that_stopped_a_fall_do_not_throw_it_back_up),
        cmocka_unit_test(a_column_does_not_sag_when_the_rounds_run_out),
        cmocka_unit_test(a_contact_never_pulls_and_lets_a_gap_close),
        cmocka_unit_test(friction_is_the_same_in_every_direction),
        cmocka_unit_test(threads_get_the_answers_that_each_would_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
