/* Bodies in contact form an island, which is solved, and falls asleep, as one. */
#ifndef GAIT_DYNAMICS_BODIES_ISLAND_H
#define GAIT_DYNAMICS_BODIES_ISLAND_H

#include "dynamics/bodies/active.h"

/* Joins the actives that have contacts with each other, and sets their `deck_velocity`. Call it
 * again after adding contacts. */
void gait_islands_form(gait_active_set *set);

/* The root. */
gait_active *gait_island_of(gait_active *active);

/* A substep solves once to take the bodies up to what they hit, and again for the velocities that
 * they keep. */
typedef enum { GAIT_LANDING, GAIT_SETTLING } gait_solve_stage;

/* Solves each island that has an unsettled member, starting from the velocities of its bodies and
 * the impulses of its contacts, and leaves none unsettled. */
void gait_islands_solve(gait_active_set *set, gait_solve_stage stage);

#endif
