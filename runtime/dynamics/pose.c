#include "dynamics/pose.h"
#include "base/math/exact_math.h"

gait_pose gait_pose_blend(gait_pose from, gait_pose to, double t)
{
    if (t >= 1.0) return to;
    gait_pose pose = {v3_lerp(from.position, to.position, t), to.rotation};
    if (!gait_quat_equal(from.rotation, to.rotation)) {
        pose.rotation = gait_quat_slerp(from.rotation, to.rotation, t);
    }
    return pose;
}

gait_vec3 gait_pose_carry(gait_pose from, gait_pose to, gait_vec3 point)
{
    gait_vec3 shift = v3_sub(to.position, from.position);
    if (gait_quat_equal(from.rotation, to.rotation)) return shift;
    gait_vec3 arm = v3_sub(point, from.position);
    gait_vec3 local = gait_quat_rotate(gait_quat_inverse(from.rotation), arm);
    return v3_add(shift, v3_sub(gait_quat_rotate(to.rotation, local), arm));
}

gait_velocity gait_pose_velocity(gait_pose from, gait_pose to, double dt)
{
    gait_velocity velocity = {v3_scale(v3_sub(to.position, from.position), 1.0 / dt), GAIT_ZERO};
    if (gait_quat_equal(from.rotation, to.rotation)) return velocity;

    gait_quat turn = gait_quat_multiply(to.rotation, gait_quat_inverse(from.rotation));
    gait_vec3 axis = v3_scale(v3(turn.x, turn.y, turn.z), turn.w < 0.0 ? -1.0 : 1.0);
    double angle = 2.0 * gait_atan2(v3_length(axis), fabs(turn.w));
    velocity.angular = v3_scale(v3_normalized(axis), angle / dt);
    return velocity;
}

gait_pose gait_pose_advance(gait_pose pose, gait_velocity velocity, double dt)
{
    pose.position = gait_within_reach(v3_along(pose.position, velocity.linear, dt));
    double spin = v3_length(velocity.angular);
    if (spin > 1e-12) {
        gait_vec3 axis = v3_scale(velocity.angular, 1.0 / spin);
        gait_quat turn = gait_quat_about(axis, gait_degrees(spin * dt));
        pose.rotation = gait_quat_normalized(gait_quat_multiply(turn, pose.rotation));
    }
    return pose;
}

gait_vec3 gait_within_reach(gait_vec3 position)
{
    const gait_vec3 corner = {GAIT_MAX_REACH, GAIT_MAX_REACH, GAIT_MAX_REACH};
    return v3_min(v3_max(position, v3_negate(corner)), corner);
}
