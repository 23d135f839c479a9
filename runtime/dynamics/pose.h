/* Where a rigid shape is, and how it moves. */
#ifndef GAIT_DYNAMICS_POSE_H
#define GAIT_DYNAMICS_POSE_H

#include "base/math/quat.h"

typedef struct {
    gait_vec3 position;
    gait_quat rotation;
} gait_pose;

typedef struct {
    gait_vec3 linear;
    gait_vec3 angular; /* radians a second, about the shape's position */
} gait_velocity;

static inline bool gait_pose_equal(gait_pose a, gait_pose b)
{
    return v3_equal(a.position, b.position) && gait_quat_equal(a.rotation, b.rotation);
}

/* Of the point that is `arm` from the shape's position. */
static inline gait_vec3 gait_velocity_at(gait_velocity velocity, gait_vec3 arm)
{
    return v3_add(velocity.linear, v3_cross(velocity.angular, arm));
}

/* Gives exactly `to` from 1 on. */
gait_pose gait_pose_blend(gait_pose from, gait_pose to, double t);

/* How far a point fixed to the shape goes when the pose changes. */
gait_vec3 gait_pose_carry(gait_pose from, gait_pose to, gait_vec3 point);

/* The steady velocity that makes the change in `dt`, turning the short way round. */
gait_velocity gait_pose_velocity(gait_pose from, gait_pose to, double dt);

gait_pose gait_pose_advance(gait_pose pose, gait_velocity velocity, double dt);

/* The nearest place that is within GAIT_MAX_REACH. */
gait_vec3 gait_within_reach(gait_vec3 position);

/* No position or size may be larger. Sums of a few stay within the collision core's limit. */
#define GAIT_MAX_REACH 1e8

#endif
