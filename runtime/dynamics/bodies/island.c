/* Bodies in contact form an island, which is solved, and falls asleep, as one. */
#include "dynamics/bodies/substep.h"
#include "dynamics/platforms/platform.h"

/* A heap needs more rounds to pass its weight down than a body by itself does. */
enum { ITERATIONS_ALONE = 8, ITERATIONS_TOGETHER = 16, ITERATIONS_PER_LEVEL = 7 };

/* For one of the solver's rows in one round. It takes an island's rows in a random order, so each
 * costs more as the island outgrows the processor's caches. */
enum { LEAST_ROW_WORK = 30, MOST_ROW_WORK = 200, ROWS_PER_WORK = 500 };

/* See steady_stacks. Bodies that meet faster than FASTEST_STACK are colliding, not stacked. */
static const double STACK_RATIO = 4.0, LEAST_STACK_MASS = 1e-18, FASTEST_STACK = 0.5;
enum { MOST_LEVELS = 20 };

gait_active *gait_island_of(const gait_substep *substep, uint32_t place)
{
    gait_active *actives = substep->actives;
    while (actives[place].island != place) {
        place = actives[place].island = actives[actives[place].island].island;
    }
    return &actives[place];
}

/* One holds the two apart, two are friction, and three more resist rolling. */
static uint32_t rows_of(const gait_constraint *constraint)
{
    return constraint->rolling_arm > 0.0 ? 6 : 3;
}

void gait_islands_form(gait_substep *substep)
{
    for (size_t i = 0; i < substep->contacts.count; i++) {
        const gait_constraint *link = &substep->contacts.items[i].constraint;
        if (link->second == GAIT_IMMOVABLE) continue;
        gait_active *a = gait_island_of(substep, link->first),
                    *b = gait_island_of(substep, link->second);
        a->island = b->island = a->island < b->island ? a->island : b->island;
        a->crowded = b->crowded = true;
    }
    for (size_t i = 0; i < substep->contacts.count; i++) {
        const gait_body_contact *contact = &substep->contacts.items[i];
        gait_active *island = gait_island_of(substep, contact->constraint.first);
        island->rows += rows_of(&contact->constraint);
        const gait_platform *platform = gait_platform_of(substep->dynamics, contact->other);
        if (!platform || !platform->moving) continue;
        island->restless = true;
        if (contact->constraint.normal.y > 0.5 && contact->gap < 10.0 * GAIT_SLOP)
            island->deck = platform;
    }
    for (uint32_t i = 0; i < substep->count; i++) {
        const gait_platform *deck = gait_island_of(substep, i)->deck;
        gait_vec3 center = substep->states[i].position;
        substep->actives[i].body->deck_velocity =
            deck ? gait_platform_velocity_near(substep->dynamics, deck, center, substep->dt).linear
                 : GAIT_ZERO;
    }
}

static uint64_t row_work(const gait_active *island)
{
    uint64_t work = LEAST_ROW_WORK + island->rows / ROWS_PER_WORK;
    return work < MOST_ROW_WORK ? work : MOST_ROW_WORK;
}

/* Solves the unsettled islands that are `chosen`, in fewer rounds if that would pass `most_work`.
 */
static void solve(gait_substep *substep, bool (*chosen)(const gait_active *island), int iterations,
                  uint64_t most_work)
{
    GAIT_ARRAY(gait_constraint) list = {0};
    uint64_t round_work = 0;
    for (size_t i = 0; i < substep->contacts.count; i++) {
        const gait_constraint *constraint = &substep->contacts.items[i].constraint;
        const gait_active *island = gait_island_of(substep, constraint->first);
        if (!island->unsettled || !chosen(island)) continue;
        substep->failed |= !gait_array_push(NULL, &list, *constraint);
        round_work += rows_of(constraint) * row_work(island);
    }
    if (round_work * (uint64_t)iterations > most_work) iterations = (int)(most_work / round_work);
    gait_solver_task task = {substep->states, substep->count, list.items,
                             list.count,      iterations,     (uint32_t)substep->dynamics->steps};
    if (iterations > 0 &&
        gait_dynamics_spend(substep->dynamics, round_work * (uint64_t)iterations)) {
        substep->failed |= !gait_solve(&task);
    }
    gait_array_free(NULL, &list);
}

static bool is_lone(const gait_active *island)
{
    return !island->crowded;
}

static bool is_crowded(const gait_active *island)
{
    return island->crowded;
}

static bool is_stacked(const gait_active *island)
{
    return island->stacked;
}

/* Makes each body far lighter than any that it lies on. False if they all are already. */
static bool lighten_upper_bodies(gait_substep *substep, int *height)
{
    bool changed = false;
    for (size_t i = 0; i < substep->contacts.count; i++) {
        const gait_body_contact *contact = &substep->contacts.items[i];
        const gait_constraint *link = &contact->constraint;
        double rise = substep->dynamics->gravity < 0.0 ? -link->normal.y : link->normal.y;
        if (link->second == GAIT_IMMOVABLE || fabs(rise) < 0.7) continue;
        if (!gait_island_of(substep, link->first)->unsettled) continue;
        if (contact->gap > 4.0 * GAIT_SLOP || fabs(contact->closing_speed) > FASTEST_STACK)
            continue;

        uint32_t upper = rise > 0.0 ? link->first : link->second;
        uint32_t lower = rise > 0.0 ? link->second : link->first;
        int level = substep->actives[lower].level + 1;
        double mass = gait_max(substep->states[lower].mass / STACK_RATIO, LEAST_STACK_MASS);
        if (level > MOST_LEVELS) continue;
        if (level <= substep->actives[upper].level && mass >= substep->states[upper].mass) continue;
        substep->states[upper].mass = gait_min(substep->states[upper].mass, mass);
        if (level > substep->actives[upper].level) substep->actives[upper].level = level;
        if (level > *height) *height = level;
        gait_island_of(substep, upper)->stacked = changed = true;
    }
    return changed;
}

/* The solver passes a stack's weight down slowly, and what it leaves undone has the stack sag and
 * sway. That is mended from the bottom up, by solving again with the top made light. */
static void steady_stacks(gait_substep *substep)
{
    int height = 0;
    for (int round = 0; round < MOST_LEVELS && lighten_upper_bodies(substep, &height);) round++;
    if (height == 0) return;

    /* It is a refinement, so a great heap gets less of it and sags, rather than fail the step. */
    uint64_t work = substep->dynamics->work, left = work < GAIT_MAX_WORK ? GAIT_MAX_WORK - work : 0;
    solve(substep, is_stacked, ITERATIONS_PER_LEVEL * (height + 1), left / 2);
    for (uint32_t i = 0; i < substep->count; i++) {
        substep->states[i].mass = substep->actives[i].body->mass;
        substep->actives[i].level = 0;
    }
}

void gait_islands_solve(gait_substep *substep)
{
    for (uint32_t i = 0; i < substep->count; i++) {
        if (!gait_island_of(substep, i)->unsettled) continue;
        substep->states[i].velocity = substep->actives[i].body->velocity;
    }
    solve(substep, is_lone, ITERATIONS_ALONE, UINT64_MAX);
    solve(substep, is_crowded, ITERATIONS_TOGETHER, UINT64_MAX);
    steady_stacks(substep);
    for (uint32_t i = 0; i < substep->count; i++) substep->actives[i].unsettled = false;
}
