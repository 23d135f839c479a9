/* Rotations in doubles. Angles are in degrees. */
#ifndef GAIT_BASE_MATH_QUAT_H
#define GAIT_BASE_MATH_QUAT_H

#include "base/math/vec3.h"

#define GAIT_NO_ROTATION ((gait_quat){0.0, 0.0, 0.0, 1.0})

static inline gait_vec3 gait_quat_rotate(gait_quat q, gait_vec3 v)
{
    gait_vec3 axis = v3(q.x, q.y, q.z);
    gait_vec3 twice = v3_scale(v3_cross(axis, v), 2.0);
    return v3_add(v3_along(v, twice, q.w), v3_cross(axis, twice));
}

static inline gait_quat gait_quat_inverse(gait_quat q)
{
    return (gait_quat){-q.x, -q.y, -q.z, q.w};
}

static inline bool gait_quat_equal(gait_quat a, gait_quat b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
}

/* Turns by `b`, then by `a`. */
gait_quat gait_quat_multiply(gait_quat a, gait_quat b);

/* One of no length becomes no rotation. */
gait_quat gait_quat_normalized(gait_quat q);

/* `axis` has unit length. */
gait_quat gait_quat_about(gait_vec3 axis, double degrees);

/* Applies roll (Z), then pitch (X), then yaw (Y). */
gait_quat gait_quat_euler(double pitch, double yaw, double roll);

/* The shortest turn from one unit vector to another. */
gait_quat gait_quat_between(gait_vec3 from, gait_vec3 to);

/* How far apart two rotations are, from 0 to 180. */
double gait_quat_angle(gait_quat a, gait_quat b);

/* Goes the short way round. */
gait_quat gait_quat_slerp(gait_quat a, gait_quat b, double t);

#endif
