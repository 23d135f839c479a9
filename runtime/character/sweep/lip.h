/* A capsule's round side rides over a wall, a roof or a floor that is a little uneven. A box's
 * sharp edge would stop dead on it, so a box steps aside from any lip that is within its skin's
 * tolerance.
 *
 *     seen from above     +-------+
 *                         |  box  | ->
 *                      ===+=======+,---------    the lip's side
 *                          wall    ' the lip's face, which the box hit
 */
#ifndef GAIT_CHARACTER_SWEEP_LIP_H
#define GAIT_CHARACTER_SWEEP_LIP_H

#include "character/sweep/sweep.h"

typedef struct {
    gait_vec3 side; /* the normal of the plane that the box steps out to */

    /* Onto ground the way is straight up, which costs no pace. If the box is heading back into any
     * other side, the way ends a little past the lip's face. */
    gait_vec3 way;
} gait_lip;

/* Finds the way round what a box has just hit, if that is only a lip. Of a face that can be stood
 * on, a lip is no wider than `ledge`. */
bool gait_find_lip(gait_nearby *nearby, const gait_limits *limits, const gait_local_shape *box,
                   const gait_surface_hit *hit, gait_vec3 heading, double ledge, gait_lip *lip);

#endif
