/* The bodies that are awake in one substep, and their contacts: what its stages hand to each other.
 * All of it is thrown away when the substep ends. */
#ifndef GAIT_DYNAMICS_BODIES_ACTIVE_H
#define GAIT_DYNAMICS_BODIES_ACTIVE_H

#include "dynamics/bodies/sweep.h"

/* A gap below this is a touch, and an overlap below it is left alone, so that rest is still. */
#define GAIT_SLOP 0.001

/* Bodies this far into each other were put there, and did not collide. */
#define GAIT_DEEP_OVERLAP 0.01

typedef struct gait_active {
    gait_solver_body state; /* first, so that either can be had from the other */
    gait_body *body;        /* its velocity is the one that it would have with no contacts */
    const gait_collider *collider;
    gait_velocity start; /* before the substep */
    gait_outlook outlook;
    gait_bounds bounds;
    gait_bounds swept; /* all that it is so far expected to pass through */
    bool touching;     /* something holds or stops it */
    bool overlapping;
    bool restless;  /* its island must not sleep */
    bool unsettled; /* its island must be solved, or solved again */

    /* Leads, link by link, to the first of those that it is in contact with: the island's root. */
    struct gait_active *island;
    bool approximate;             /* the island's last solve did not converge; in its root */
    gait_constraint *constraints; /* of the island, in its root */
    const gait_platform *deck;    /* that the island rides on, or NULL; in its root */
} gait_active;

/* The first of its two sides is the newer body. */
typedef struct {
    gait_constraint constraint; /* first, so that either can be had from the other */
    gait_collider_id other;
    double gaps[GAIT_CONSTRAINT_POINTS];
    double closing_speeds[GAIT_CONSTRAINT_POINTS]; /* before the solve */
    double least_gap, bounce;
    bool from_rider; /* a character standing on the body */
} gait_body_contact;

typedef struct {
    gait_dynamics *dynamics;
    const gait_world *world;
    double gravity, dt;
    double furthest_reach; /* of any body or platform */

    /* These two have room for every body. */
    gait_active *actives;
    uint32_t *places; /* by body: 1 + its place among the actives, or 0 */
    uint32_t count;

    GAIT_ARRAY(gait_body_contact) contacts;
    bool out_of_memory;
} gait_active_set;

/* Starts a substep with the bodies that are awake. Close the set even if memory ran out. */
void gait_active_set_open(gait_active_set *set, gait_dynamics *dynamics, double dt);
void gait_active_set_close(gait_active_set *set);

/* False once the substep cannot be finished, for want of memory or for too much work. */
static inline bool gait_active_set_is_sound(const gait_active_set *set)
{
    return !set->out_of_memory && set->dynamics->work <= GAIT_MAX_WORK;
}

/* Wakes the body and adds it, if it is not yet in the set. */
gait_active *gait_activate(gait_active_set *set, gait_body *body);

/* NULL if it is not in the set. */
static inline gait_active *gait_active_of(const gait_active_set *set, const gait_body *body)
{
    uint32_t place = set->places[body - set->dynamics->bodies.items];
    return place > 0 ? &set->actives[place - 1] : NULL;
}

/* NULL for a second side that is immovable. */
static inline gait_active *gait_contact_side(const gait_body_contact *contact, int side)
{
    return (gait_active *)contact->constraint.bodies[side];
}

/* Makes `swept` hold where the velocity in `state` takes it. False if it did already. */
bool gait_active_extend(gait_active *active);

#endif
