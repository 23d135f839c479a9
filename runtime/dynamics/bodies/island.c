#include "dynamics/bodies/island.h"

#include "dynamics/platforms/platform.h"
#include "dynamics/solver/solver.h"

/* An island stops early once it is solved. A small one can afford the many rounds that it takes to
 * find that a tower leans too far, and a large one makes up for fewer over the next substeps. */
enum { SOLVES_PER_ISLAND = 2560, MOST_ROUNDS = 128, ROUNDS = 32, LEAST_ROUNDS = 4 };

/* A heap needs its rounds to come to rest. While its bodies go faster than this on average, its
 * contacts do not last long enough to be worth them. The second solve of a substep starts from the
 * answer of the first, and needs fewer still. */
static const double TUMBLING_SPEED = 0.1;
enum { TUMBLING_ROUNDS = 8, TUMBLING_ROUNDS_AGAIN = 3 };

/* In m/s for each second of a substep: a small share of gravity. */
static const double TOLERANCE = 0.006;

/* For one constraint in one round. */
enum { SOLVE_WORK = 100 };

/* Thousands of bodies made inside each other are a script's mistake, and would churn for minutes at
 * the solver's greatest cost. An overlap that also resists rolling counts twice. */
enum { MAX_DEEP_OVERLAPS = 40000 };

gait_active *gait_island_of(gait_active *active)
{
    while (active->island != active) active = active->island = active->island->island;
    return active;
}

static void find_decks(gait_active_set *set)
{
    for (size_t i = 0; i < set->contacts.count; i++) {
        const gait_body_contact *contact = &set->contacts.items[i];
        const gait_platform *platform = gait_platform_of(set->dynamics, contact->other);
        if (!platform || !platform->moving) continue;
        gait_active *island = gait_island_of(gait_contact_side(contact, 0));
        island->restless = true;
        if (contact->constraint.normal.y > 0.5 && contact->least_gap < 10.0 * GAIT_SLOP) {
            island->deck = platform;
        }
    }
    for (uint32_t i = 0; i < set->count; i++) {
        gait_active *active = &set->actives[i];
        const gait_platform *deck = gait_island_of(active)->deck;
        gait_vec3 center = active->state.position;
        active->body->deck_velocity =
            deck ? gait_platform_velocity_near(set->dynamics, deck, center, set->dt).linear
                 : GAIT_ZERO;
    }
}

/* Each list starts at the root, and keeps the order of the set. */
static void list_members(gait_active_set *set)
{
    for (uint32_t i = 0; i < set->count; i++) {
        set->actives[i].state.next = NULL;
        set->actives[i].constraints = NULL;
    }
    for (uint32_t i = set->count; i-- > 0;) {
        gait_active *active = &set->actives[i], *island = gait_island_of(active);
        if (active == island) continue;
        active->state.next = island->state.next;
        island->state.next = &active->state;
    }
    for (size_t i = set->contacts.count; i-- > 0;) {
        gait_body_contact *contact = &set->contacts.items[i];
        gait_active *island = gait_island_of(gait_contact_side(contact, 0));
        contact->constraint.next = island->constraints;
        island->constraints = &contact->constraint;
    }
}

void gait_islands_form(gait_active_set *set)
{
    for (size_t i = 0; i < set->contacts.count; i++) {
        const gait_body_contact *contact = &set->contacts.items[i];
        if (!gait_contact_side(contact, 1)) continue;
        gait_active *a = gait_island_of(gait_contact_side(contact, 0));
        gait_active *b = gait_island_of(gait_contact_side(contact, 1));
        a->island = b->island = a < b ? a : b;
    }
    list_members(set);
    find_decks(set);
}

/* 0 if the island need not be solved. */
static size_t unsettled_size(const gait_active *island)
{
    if (island->island != island || !island->unsettled) return 0;
    size_t size = 0;
    for (const gait_constraint *link = island->constraints; link; link = link->next) size++;
    return size;
}

static bool has_too_many_overlaps(const gait_active *island)
{
    size_t overlaps = 0;
    for (const gait_constraint *link = island->constraints; link; link = link->next) {
        if (((const gait_body_contact *)link)->least_gap >= -GAIT_DEEP_OVERLAP) continue;
        overlaps += link->rolling_arm > 0.0 ? 2 : 1;
    }
    return overlaps > MAX_DEEP_OVERLAPS;
}

static bool is_tumbling(const gait_active *island)
{
    double excess = 0.0;
    for (const gait_solver_body *state = &island->state; state; state = state->next) {
        const gait_active *active = (const gait_active *)state;
        double speed = v3_distance(active->start.linear, active->body->deck_velocity);
        excess += gait_min(speed, 10.0 * TUMBLING_SPEED) - TUMBLING_SPEED;
    }
    return excess > 0.0;
}

/* A great heap gets fewer and sags, rather than fail the step. */
static int rounds_for(const gait_dynamics *dynamics, const gait_active *island, size_t size,
                      gait_solve_stage stage)
{
    uint64_t share = SOLVES_PER_ISLAND / size, wanted = ROUNDS;
    if (is_tumbling(island)) {
        share /= 2;
        wanted = TUMBLING_ROUNDS;
        if (stage == GAIT_SETTLING && share <= wanted) return TUMBLING_ROUNDS_AGAIN;
    }
    if (share > wanted) wanted = share < MOST_ROUNDS ? share : MOST_ROUNDS;
    uint64_t affordable = gait_dynamics_work_left(dynamics) / 8 / (SOLVE_WORK * size);
    if (affordable < LEAST_ROUNDS) return LEAST_ROUNDS;
    return (int)(affordable < wanted ? affordable : wanted);
}

static void solve_unsettled(gait_active_set *set, gait_solver_task task, gait_solve_stage stage)
{
    for (uint32_t i = 0; i < set->count && gait_active_set_is_sound(set); i++) {
        gait_active *island = &set->actives[i];
        size_t size = unsettled_size(island);
        island->unsettled = false;
        if (size == 0) continue;

        task.bodies = &island->state;
        task.constraints = island->constraints;
        task.most_rounds = rounds_for(set->dynamics, island, size, stage);
        for (gait_solver_body *state = task.bodies; state; state = state->next) {
            state->velocity = ((gait_active *)state)->body->velocity;
        }
        gait_solver_result result = gait_solve(&task);
        gait_dynamics_spend(set->dynamics, SOLVE_WORK * result.work);
        island->approximate = !result.converged;
        for (gait_solver_body *state = task.bodies; state; state = state->next) {
            state->velocity = gait_body_limit(state->velocity);
        }
    }
}

void gait_islands_solve(gait_active_set *set, gait_solve_stage stage)
{
    for (uint32_t i = 0; i < set->count; i++) {
        if (set->actives[i].unsettled) gait_island_of(&set->actives[i])->unsettled = true;
    }
    size_t room = 0;
    for (uint32_t i = 0; i < set->count; i++) {
        size_t size = unsettled_size(&set->actives[i]);
        if (size > room) room = size;
        if (2 * size > MAX_DEEP_OVERLAPS && has_too_many_overlaps(&set->actives[i])) {
            gait_dynamics_spend(set->dynamics, GAIT_MAX_WORK);
        }
    }
    if (room == 0 || !gait_active_set_is_sound(set)) return;

    const gait_allocator *allocator = &set->world->allocator;
    double gravity = set->gravity;
    gait_solver_task task = {
        .blocks = gait_reallocate(allocator, NULL, 0, room * sizeof(gait_block)),
        .supports = gait_reallocate(allocator, NULL, 0, room * sizeof(gait_support)),
        .up = v3(0.0, (gravity > 0.0) - (gravity < 0.0), 0.0),
        .tolerance = TOLERANCE * set->dt};
    set->out_of_memory |= !task.blocks || !task.supports;
    solve_unsettled(set, task, stage);
    gait_free(allocator, task.supports, room * sizeof(gait_support));
    gait_free(allocator, task.blocks, room * sizeof(gait_block));
}
