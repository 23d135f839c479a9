/* Getting a shape out of what it is in. */
#ifndef GAIT_CHARACTER_OVERLAP_DEPENETRATE_H
#define GAIT_CHARACTER_OVERLAP_DEPENETRATE_H

#include "character/sweep/mover.h"

/* Out of everything but characters, which it may be pushed into. False if there is no room. */
bool gait_leave_obstacles(gait_mover *mover);

/* Lets a shape that has no room still move along and out of what it is in. */
void gait_add_proxy_planes(gait_mover *mover);

/* Leaves obstacles, if it may be in one, and then characters. Sets `crushed`. */
void gait_depenetrate(gait_mover *mover);

#endif
