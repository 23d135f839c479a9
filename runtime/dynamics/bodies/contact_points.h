/* Turns the points at which a body meets something into contacts for the solver. */
#ifndef GAIT_DYNAMICS_BODIES_CONTACT_POINTS_H
#define GAIT_DYNAMICS_BODIES_CONTACT_POINTS_H

#include "dynamics/bodies/active.h"
#include "dynamics/manifolds/manifold.h"

/* Adds one contact for each normal among the points, which it reorders. If `other` is a body, it is
 * woken. */
void gait_contacts_add(gait_active_set *set, gait_active *first, const gait_collider *other,
                       gait_manifold_point *points, size_t count);

#endif
