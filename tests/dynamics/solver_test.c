/* The solver's library has global state, and two games may step at once. */
#include "base/system/system.h"
#include "dynamics/solver/solver.h"
#include "support/testing.h"

enum { BODIES = 6, ROUNDS = 2000 };

/* A falling stack, solved in so few rounds that the seed shows in the answer. */
static gait_vec3 solve_stack(uint32_t seed)
{
    gait_solver_body bodies[BODIES];
    gait_constraint contacts[BODIES];
    for (uint32_t i = 0; i < BODIES; i++) {
        bodies[i] = (gait_solver_body){
            v3(0, i + 0.5, 0), 1, {v3(1, 1, 1), {.w = 1}}, {v3(i, -1, 0), GAIT_ZERO}};
        contacts[i] = (gait_constraint){i, i > 0 ? i - 1 : GAIT_IMMOVABLE, v3(0.1, i, 0), GAIT_UP,
                                        .friction = 0.5};
    }
    bool solved = gait_solve(&(gait_solver_task){bodies, BODIES, contacts, BODIES, 20, seed});
    return solved ? bodies[BODIES - 1].velocity.linear : GAIT_ZERO;
}

typedef struct {
    uint32_t seed;
    gait_vec3 alone;
    int differences;
} job;

static void repeat(void *user)
{
    job *j = user;
    for (int i = 0; i < ROUNDS; i++) j->differences += !v3_equal(solve_stack(j->seed), j->alone);
}

TEST(threads_get_the_answers_that_each_would_alone)
{
    job mine = {1, solve_stack(1), 0}, other = {2, solve_stack(2), 0};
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
        cmocka_unit_test(threads_get_the_answers_that_each_would_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
