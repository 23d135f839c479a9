/* One substep of the rigid bodies: what its stages hand to each other.
 *
 * Contacts are found before they happen, and allow the two sides to close by no more than the gap.
 * So bodies land on a surface and not in it; bounce is then added by a second solve. */
#ifndef GAIT_DYNAMICS_BODIES_SUBSTEP_H
#define GAIT_DYNAMICS_BODIES_SUBSTEP_H

#include "dynamics/solver/solver.h"

/* A gap below this is a touch, and an overlap below it is left alone, so that rest is still. */
#define GAIT_SLOP 0.001

/* A body that is awake. */
typedef struct {
    gait_body *body;
    const gait_collider *collider;
    double reach;    /* how far ahead its contacts are looked for */
    double time;     /* left of the substep, after a fast body has gone up to what it will hit */
    uint32_t island; /* leads, link by link, to the first of those that it is in contact with */
    int level;       /* how many bodies it is stacked on */
    bool touching;   /* something holds or stops it */
    bool overlapping;
    bool fast; /* it goes further than its inner radius */

    /* Of the whole island, in its first member. */
    bool crowded, stacked, restless, unsettled;
    uint32_t rows;             /* that its contacts give the solver */
    const gait_platform *deck; /* that it rides on, or NULL */
} gait_active;

typedef struct {
    gait_constraint constraint;
    gait_collider_id other;
    double gap, bounce;
    double closing_speed; /* before the solve */
    bool from_rider;      /* a character standing on the body */
} gait_body_contact;

typedef struct {
    gait_dynamics *dynamics;
    double dt;
    double furthest_reach; /* of any body or platform */

    /* These three have room for every body. */
    gait_active *actives;
    gait_solver_body *states; /* of the actives */
    uint32_t *places;         /* by body: 1 + its place among the actives, or 0 */
    uint32_t count;

    GAIT_ARRAY(gait_body_contact) contacts;
    bool failed; /* memory ran out */
} gait_substep;

/* Wakes a body if need be, and gives its place among the actives. */
uint32_t gait_substep_activate(gait_substep *substep, gait_body *body);

/* Finds the contacts of all the actives, and of the bodies that those wake. */
void gait_substep_find_contacts(gait_substep *substep);

/* Takes a fast body up to the first thing in its way, and sets its `reach` and `time`. */
void gait_substep_look_ahead(gait_substep *substep, gait_active *active);

/* The part of `travel` that keeps a body's core out of fixed geometry, whatever the solver says. */
gait_vec3 gait_substep_guard(const gait_substep *substep, const gait_active *active,
                             gait_vec3 travel);

/* Moves the body, and notes the triggers on its way. */
void gait_substep_place(gait_substep *substep, const gait_active *active, gait_pose pose);

/* Joins the actives that have contacts with each other, and sets their `deck_velocity`. */
void gait_islands_form(gait_substep *substep);
gait_active *gait_island_of(const gait_substep *substep, uint32_t place);

/* Sets the `states` of the unsettled islands to the velocities that their contacts allow, starting
 * from those of their bodies, and leaves none unsettled. */
void gait_islands_solve(gait_substep *substep);

/* True if any is. */
bool gait_bodies_are_awake(const gait_dynamics *dynamics);

/* Advances the bodies by `dt`, before the platforms move. False if memory ran out. */
bool gait_bodies_advance(gait_dynamics *dynamics, double dt);

#endif
