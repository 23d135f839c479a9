/* Carrying each contact's forces from one substep to the next, so that the solver of a resting
 * stack starts with its answer. They are kept in the bodies, and last through sleep. */
#ifndef GAIT_DYNAMICS_BODIES_WARM_START_H
#define GAIT_DYNAMICS_BODIES_WARM_START_H

#include "dynamics/bodies/active.h"

/* Gives a new contact the impulses of the cached one that is most like it, and uses that up. */
void gait_warm_start_recall(gait_body_contact *contact, double dt);

/* Replaces the cached contacts of the actives. */
void gait_warm_start_keep(gait_active_set *set);

#endif
