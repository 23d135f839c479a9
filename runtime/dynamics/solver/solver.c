/* Contacts are solved in turn, round after round, from the impulses that they came with. That alone
 * passes weight down a stack, or through a light body, very slowly. So while the corrections
 * shrink, each round also leaps ahead along their trend: the nonsmooth nonlinear conjugate gradient
 * method of Silcowitz-Hansen, Niebe and Erleben. */
#include "dynamics/solver/solver.h"

/* Rounds stop sooner where there was more to correct: at this share of the fastest approach, up to
 * this speed. Nobody sees a millimetre a second in a crash. */
static const double SHARE_LEFT = 0.002, MOST_LEFT = 0.01;

/* But not before there is a trend to leap along, or a resting stack would never quite be solved. */
enum { LEAST_ROUNDS = 4 };

/* A guess that is nearly right is used whole. Trimming it in every step keeps a heap from resting.
 */
static const double GOOD_FIT = 0.7;

static gait_velocity velocity_along(gait_velocity base, gait_velocity more, double share)
{
    return (gait_velocity){v3_along(base.linear, more.linear, share),
                           v3_along(base.angular, more.angular, share)};
}

static double total_excess(const gait_block *blocks, size_t count)
{
    double excess = 0.0;
    for (size_t i = 0; i < count; i++) excess += gait_block_excess(&blocks[i]);
    return excess;
}

/* Applies the share of the guessed impulses that fits best. All of those that stopped a fall in the
 * last step would throw the body back up in this one. */
static void warm_start(const gait_solver_task *task, size_t count)
{
    double without = total_excess(task->blocks, count), share = 0.0;
    for (gait_solver_body *body = task->bodies; body; body = body->next) {
        body->before = body->velocity;
    }
    if (without < 0.0) {
        for (size_t i = 0; i < count; i++) gait_block_apply_impulses(&task->blocks[i]);
        double with = total_excess(task->blocks, count);
        if (with <= 0.0) return;
        share = without / (without - with);
        if (share > GOOD_FIT) return;
    }
    for (size_t i = 0; i < count; i++) {
        task->blocks[i].impulses = gait_impulses_scaled(&task->blocks[i].impulses, share);
    }
    for (gait_solver_body *body = task->bodies; body; body = body->next) {
        gait_velocity change = velocity_along(body->velocity, body->before, -1.0);
        body->velocity = velocity_along(body->before, change, share);
    }
}

/* Forgets the trend, which starts again from the next round. */
static void restart(const gait_solver_task *task, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        task->blocks[i].before = task->blocks[i].impulses;
        task->blocks[i].trend = (gait_impulses){0};
    }
    for (gait_solver_body *body = task->bodies; body; body = body->next) {
        body->before = body->velocity;
        body->trend = (gait_velocity){GAIT_ZERO, GAIT_ZERO};
    }
}

/* Velocities are linear in the impulses, so both can leap and still agree. */
static void leap(const gait_solver_task *task, size_t count, double share)
{
    for (size_t i = 0; i < count; i++) {
        gait_block *block = &task->blocks[i];
        block->impulses = gait_impulses_along(&block->impulses, &block->trend, share);
        block->trend = gait_impulses_along(&block->impulses, &block->before, -1.0);
        block->before = block->impulses;
    }
    for (gait_solver_body *body = task->bodies; body; body = body->next) {
        body->velocity = velocity_along(body->velocity, body->trend, share);
        body->trend = velocity_along(body->velocity, body->before, -1.0);
        body->before = body->velocity;
    }
}

/* False if it stopped short of the tolerance: at `enough`, or because the rounds ran out. */
static bool converge(const gait_solver_task *task, size_t count, double enough, uint64_t *work)
{
    double last_energy = 0.0;
    for (int round = 1;; round++) {
        gait_progress progress = {0};
        for (size_t i = 0; i < count; i++) gait_block_solve(&task->blocks[i], &progress);
        *work += count;
        if (progress.speed_squared < task->tolerance * task->tolerance) return true;
        if (round >= task->most_rounds) return false;
        if (round >= LEAST_ROUNDS && progress.speed_squared < enough * enough) return false;
        if (progress.energy < last_energy) {
            leap(task, count, progress.energy / last_energy);
        } else {
            restart(task, count);
        }
        last_energy = progress.energy;
    }
}

gait_solver_result gait_solve(const gait_solver_task *task)
{
    size_t count = 0;
    double approach = 0.0;
    for (gait_constraint *constraint = task->constraints; constraint;
         constraint = constraint->next) {
        gait_block_prepare(&task->blocks[count], constraint);
        approach = gait_max(approach, gait_block_shortfall(&task->blocks[count++]));
    }
    uint64_t work = 3 * count;
    warm_start(task, count);
    bool solved = converge(task, count, gait_min(SHARE_LEFT * approach, MOST_LEFT), &work);
    for (size_t i = 0; i < count; i++)
        task->blocks[i].constraint->impulses = task->blocks[i].impulses;
    if (!solved)
        work += gait_stack_steady(task->blocks, task->supports, count, task->up, task->tolerance,
                                  task->most_rounds);
    return (gait_solver_result){solved, work};
}
