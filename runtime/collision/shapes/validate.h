/* Checks on the numbers that callers give. Each is false for NaN. */
#ifndef GAIT_COLLISION_SHAPES_VALIDATE_H
#define GAIT_COLLISION_SHAPES_VALIDATE_H

#include "base/math/quat.h"
#include "collision/shapes/bounds.h"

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
static inline bool gait_normalize_rotation(gait_quat *q)
{
    double squared = q->x * q->x + q->y * q->y + q->z * q->z + q->w * q->w;
    if (!isfinite(squared)) return false;
    if (fabs(squared - 1.0) > 1e-15) *q = gait_quat_normalized(*q);
    return true;
}

/* Gives the direction unit length. False for one of no length, or with a part that is not finite.
 */
static inline bool gait_normalize_direction(gait_vec3 *direction)
{
    double squared = v3_length_squared(*direction);
    double excess = squared - 1.0;
    if (fabs(excess) < 1e-6) {
        /* Most have unit length already, as far as floats can tell. Two terms of a series mend that
         * in half the time that a root and a division take. */
        *direction = v3_along(*direction, *direction, excess * (0.375 * excess - 0.5));
        return true;
    }
    if (!(squared > 1e-200 && squared < 1e200)) {
        double largest = v3_largest(*direction);
        if (!v3_is_finite(*direction) || largest == 0.0) return false;
        *direction = v3(direction->x / largest, direction->y / largest, direction->z / largest);
    }
    *direction = v3_normalized(*direction);
    return true;
}

#endif
