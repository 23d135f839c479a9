/* One substep of the rigid bodies.
 *
 * Contacts are found before they happen, and allow the two sides to close by no more than the gap.
 * So bodies land on a surface and not in it; bounce is then added by a second solve. */
#ifndef GAIT_DYNAMICS_BODIES_SUBSTEP_H
#define GAIT_DYNAMICS_BODIES_SUBSTEP_H

#include "dynamics/entities.h"

/* Advances the bodies by `dt`, before the platforms move. False if memory ran out. Then, and when
 * there is too much work, they may have missed the substep. */
bool gait_bodies_advance(gait_dynamics *dynamics, double dt);

#endif
