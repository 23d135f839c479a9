#include "dynamics/solver/stack.h"

#include "dynamics/sort.h"

/* The sine of the least rise of a normal by which one body holds up another. */
static const double LEAST_RISE = 0.5;

enum { MOST_ROUNDS = 8 };

static int from_the_ground_up(const void *first, const void *second)
{
    const gait_support *a = first, *b = second;
    if (a->height != b->height) return a->height < b->height ? -1 : 1;
    const gait_solver_body *on_a = a->block->moved[a->upper], *on_b = b->block->moved[b->upper];
    if (on_a != on_b) return on_a < on_b ? -1 : 1; /* both are in one array */
    return (a->block > b->block) - (a->block < b->block);
}

static size_t list_supports(gait_block *blocks, size_t count, gait_vec3 up, gait_support *supports)
{
    size_t listed = 0;
    for (size_t i = 0; i < count; i++) {
        gait_block *block = &blocks[i];
        double rise = v3_dot(block->constraint->normal, up);
        block->moved[0]->supported = false;
        if (block->moved[1]) block->moved[1]->supported = false;

        /* A wall counts, or a body could be fitted into it. */
        if (block->moved[1] ? fabs(rise) < LEAST_RISE : rise < -LEAST_RISE) continue;
        int upper = block->moved[1] && rise < 0.0;
        supports[listed++] =
            (gait_support){block, v3_dot(block->moved[upper]->position, up), upper};
    }
    gait_sort(supports, listed, sizeof *supports, from_the_ground_up);
    return listed;
}

static size_t count_loaded(const gait_support *supports, size_t count)
{
    size_t loaded = 0;
    for (size_t i = 0; i < count; i++)
        loaded += gait_impulses_load(&supports[i].block->impulses) > 0.0;
    return loaded;
}

/* Takes all the supports of one body. */
static uint64_t fit(gait_support *supports, size_t count, double tolerance, int most_rounds)
{
    gait_solver_body *body = supports[0].block->moved[supports[0].upper];
    size_t firm = 0;
    for (size_t i = 0; i < count; i++) {
        /* Bodies that fall together must keep their momentum. */
        const gait_solver_body *lower = supports[i].block->moved[!supports[i].upper];
        if (lower && !lower->supported) continue;
        gait_block_freeze(supports[i].block, !supports[i].upper);
        supports[firm++] = supports[i];
    }

    /* Friction on two supports that disagree would tip it, and each row of a wall more than the
     * last. */
    void (*solve)(gait_block *, gait_progress *) =
        count_loaded(supports, firm) > 1 ? gait_block_solve_points : gait_block_solve;
    uint64_t work = 2 * firm;
    for (int round = 0; round < most_rounds && round < MOST_ROUNDS; round++) {
        gait_progress progress = {0};
        for (size_t i = 0; i < firm; i++) solve(supports[i].block, &progress);
        work += firm;
        if (progress.speed_squared < tolerance * tolerance) break;
    }
    body->supported = count_loaded(supports, firm) > 0;
    return work;
}

uint64_t gait_stack_steady(gait_block *blocks, gait_support *supports, size_t count, gait_vec3 up,
                           double tolerance, int most_rounds)
{
    size_t listed = list_supports(blocks, count, up, supports);
    uint64_t work = count;
    for (size_t first = 0, end; first < listed; first = end) {
        const gait_solver_body *body = supports[first].block->moved[supports[first].upper];
        end = first + 1;
        while (end < listed && supports[end].block->moved[supports[end].upper] == body) end++;
        work += fit(supports + first, end - first, tolerance, most_rounds);
    }
    return work;
}
