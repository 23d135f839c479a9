/* Checks on the numbers that callers give. Each is false for NaN. */
#ifndef GAIT_COLLISION_NUMBERS_H
#define GAIT_COLLISION_NUMBERS_H

#include "base/quat.h"
#include <gait/query.h>

static inline bool gait_is_position(gait_vec3 v)
{
    return fabs(v.x) <= GAIT_MAX_COORDINATE && fabs(v.y) <= GAIT_MAX_COORDINATE &&
           fabs(v.z) <= GAIT_MAX_COORDINATE;
}

static inline bool gait_is_size(double size)
{
    return size >= 0.0 && size <= GAIT_MAX_COORDINATE;
}

static inline bool gait_are_sizes(gait_vec3 v)
{
    return gait_is_size(v.x) && gait_is_size(v.y) && gait_is_size(v.z);
}

static inline bool gait_is_capsule(const gait_capsule *capsule)
{
    return gait_is_position(capsule->a) && gait_is_position(capsule->b) &&
           gait_is_size(capsule->radius);
}

/* Gives the rotation unit length. One that has it keeps its bits, so that a pose which is read and
 * written back does not creep. */
static inline bool gait_tidy_rotation(gait_quat *q)
{
    double squared = q->x * q->x + q->y * q->y + q->z * q->z + q->w * q->w;
    if (!isfinite(squared)) return false;
    if (fabs(squared - 1.0) > 1e-15) *q = gait_quat_normalized(*q);
    return true;
}

#endif
