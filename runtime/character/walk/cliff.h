/* Telling a bump on a cliff from a step. */
#ifndef GAIT_CHARACTER_WALK_CLIFF_H
#define GAIT_CHARACTER_WALK_CLIFF_H

#include "character/sweep/mover.h"

/* Whether the ground as a whole is too steep both below and above `top`, and is no staircase.
 * `normal` is that of the character's contact with the bump, and so leans downhill. */
bool gait_is_on_cliff(gait_mover *mover, const gait_ground *stood, const gait_ground *top,
                      gait_vec3 normal);

#endif
