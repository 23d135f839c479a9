#include "import/common/orientation.h"

#include "base/math/exact_math.h"
#include "base/math/quat.h"

gait_orientation gait_orientation_usual(bool z_up)
{
    return z_up ? (gait_orientation){{1, 0, 0}, {0, 0, 1}, {0, -1, 0}}
                : (gait_orientation){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
}

gait_node gait_orientation_root(gait_orientation orientation, double unit)
{
    gait_quat stand = gait_quat_between(orientation.up, GAIT_UP);
    gait_vec3 front = gait_quat_rotate(stand, orientation.front);
    double yaw = gait_degrees(gait_atan2(front.x, front.z));
    gait_quat q = gait_quat_multiply(gait_quat_about(GAIT_UP, -yaw), stand);

    /* A left-handed file is mirrored across its right axis. */
    gait_vec3 right = orientation.right, scale = v3(unit, unit, unit);
    if (v3_dot(v3_cross(right, orientation.up), orientation.front) < 0.0) {
        scale = v3_along(scale, v3(fabs(right.x), fabs(right.y), fabs(right.z)), -2.0 * unit);
    }
    return (gait_node){"", -1, .rotation = {(float)q.x, (float)q.y, (float)q.z, (float)q.w},
                       .scale = {(float)scale.x, (float)scale.y, (float)scale.z}};
}
