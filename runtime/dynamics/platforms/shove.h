/* Passing a platform's push through a character to the bodies behind it. Bodies move before
 * platforms do, and the mover takes them for fixed. So the solver is told how fast the character
 * is about to be pushed, and clears its way. */
#ifndef GAIT_DYNAMICS_PLATFORMS_SHOVE_H
#define GAIT_DYNAMICS_PLATFORMS_SHOVE_H

#include "dynamics/entities.h"

/* Sets each walker's `shove` for the next `dt`, and wakes the bodies in its way. False if nobody is
 * about to be pushed. */
bool gait_shoves_foresee(gait_dynamics *dynamics, double dt);

void gait_shoves_forget(gait_dynamics *dynamics);

#endif
