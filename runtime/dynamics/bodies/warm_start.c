#include "dynamics/bodies/warm_start.h"

/* The cosine of the most that a contact may turn in a substep, and still be the same one. */
static const double SAME_CONTACT = 0.9;

/* A body in a press has no answer, and its load would grow with every substep. What is kept is at
 * most this many times the impulse that would stop its whole island. */
static const double MOST_LEVERAGE = 8.0;

static gait_vec3 arm_to(const gait_constraint *constraint, int point)
{
    gait_vec3 to_center = v3_sub(constraint->center, constraint->bodies[0]->position);
    return v3_add(to_center, constraint->offsets[point]);
}

static gait_cached_contact *find_cached(const gait_body_contact *contact)
{
    gait_body *body = gait_contact_side(contact, 0)->body;
    gait_cached_contact *best = NULL;
    double best_agreement = SAME_CONTACT;
    for (size_t i = 0; i < body->contacts.count; i++) {
        gait_cached_contact *cached = &body->contacts.items[i];
        if (!gait_collider_equal(cached->other, contact->other)) continue;
        double agreement = v3_dot(cached->normal, contact->constraint.normal);
        if (agreement <= best_agreement) continue;
        best = cached;
        best_agreement = agreement;
    }
    return best;
}

/* Of those that touch. Clipping gives the points in no steady order, nor always as many. */
static int nearest_point(const gait_body_contact *contact, gait_vec3 arm)
{
    int nearest = 0;
    double least = HUGE_VAL;
    for (int i = 0; i < contact->constraint.count; i++) {
        double distance = v3_length_squared(v3_sub(arm_to(&contact->constraint, i), arm));
        if (distance >= least || contact->gaps[i] > 2.0 * GAIT_SLOP) continue;
        nearest = i;
        least = distance;
    }
    return nearest;
}

void gait_warm_start_recall(gait_body_contact *contact, double dt)
{
    gait_cached_contact *cached =
        contact->least_gap <= 2.0 * GAIT_SLOP ? find_cached(contact) : NULL;
    if (!cached) return;
    gait_constraint *constraint = &contact->constraint;
    gait_impulses *impulses = &constraint->impulses;
    for (int i = 0; i < cached->count; i++) {
        impulses->normal[nearest_point(contact, cached->arms[i])] += cached->forces.normal[i] * dt;
    }
    gait_vec3 friction = v3_scale(cached->forces.friction, dt);
    double twist = constraint->count > 1 ? v3_dot(friction, cached->normal) : 0.0;
    friction = v3_on_plane(v3_on_plane(friction, cached->normal), constraint->normal);
    impulses->friction = v3_along(friction, constraint->normal, twist);
    if (constraint->rolling_arm > 0.0) impulses->rolling = v3_scale(cached->forces.rolling, dt);
    cached->other = (gait_collider_id){0};
}

static double stopping_impulse(const gait_active *island)
{
    double impulse = 0.0;
    for (const gait_solver_body *state = &island->state; state; state = state->next) {
        const gait_body *body = ((const gait_active *)state)->body;
        impulse += body->mass * v3_distance(body->velocity.linear, body->deck_velocity);
    }
    return impulse;
}

static void cache_contact(gait_active_set *set, const gait_body_contact *contact, double most_load)
{
    const gait_constraint *constraint = &contact->constraint;
    double load = gait_impulses_load(&constraint->impulses);
    if (!(load > 0.0 && load < HUGE_VAL)) return;
    double scale = gait_min(most_load / load, 1.0) / set->dt;
    gait_cached_contact cached = {contact->other, constraint->normal, constraint->count,
                                  .forces = gait_impulses_scaled(&constraint->impulses, scale)};
    for (int i = 0; i < constraint->count; i++) cached.arms[i] = arm_to(constraint, i);
    gait_body *body = gait_contact_side(contact, 0)->body;
    set->out_of_memory |= !gait_array_push(&set->world->allocator, &body->contacts, cached);
}

void gait_warm_start_keep(gait_active_set *set)
{
    for (uint32_t i = 0; i < set->count; i++) set->actives[i].body->contacts.count = 0;
    for (uint32_t i = 0; i < set->count; i++) {
        const gait_active *island = &set->actives[i];
        if (!island->constraints) continue;
        double most_load = MOST_LEVERAGE * stopping_impulse(island);
        for (const gait_constraint *link = island->constraints; link; link = link->next) {
            cache_contact(set, (const gait_body_contact *)link, most_load);
        }
    }
}
