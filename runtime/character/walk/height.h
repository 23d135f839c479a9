/* Whether a point is low enough to step onto. */
#ifndef GAIT_CHARACTER_WALK_HEIGHT_H
#define GAIT_CHARACTER_WALK_HEIGHT_H

#include "character/sweep/mover.h"

/* What heights are measured from. */
typedef struct {
    gait_ground ground; /* the ground last stood or stepped on in this substep of the move */
    gait_vec3 feet;     /* where they were when the substep began */
    bool from_air;      /* it has not been on the ground in this move */
    bool may_step;
} gait_step_context;

static inline double gait_step_reach(const gait_mover *mover)
{
    return mover->limits.step + mover->limits.skin / 2.0;
}

/* Measured straight up from a plane. */
static inline double gait_height_above(gait_vec3 point, gait_vec3 on_plane, gait_vec3 normal)
{
    return v3_dot(normal, v3_sub(point, on_plane)) / normal.y;
}

/* By either of the two measures below. */
bool gait_is_low(gait_mover *mover, const gait_step_context *context, gait_vec3 point);

/* By the ground that the character stands on or has just left, or else by its feet. */
bool gait_is_low_from_ground(gait_mover *mover, const gait_step_context *context, gait_vec3 point);

/* Whether one even floor lies within a step below both the point and the feet, as under rubble. */
bool gait_is_low_over_floor(gait_mover *mover, gait_vec3 point);

#endif
