#include "base/math/quat.h"

#include "base/math/exact_math.h"

gait_quat gait_quat_multiply(gait_quat a, gait_quat b)
{
    return (gait_quat){
        a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
        a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
        a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
    };
}

gait_quat gait_quat_normalized(gait_quat q)
{
    double length = sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    if (!(length > 0.0)) return GAIT_NO_ROTATION;
    return (gait_quat){q.x / length, q.y / length, q.z / length, q.w / length};
}

gait_quat gait_quat_about(gait_vec3 axis, double degrees)
{
    double sine, cosine;
    gait_sin_cos_degrees(degrees / 2.0, &sine, &cosine);
    return (gait_quat){axis.x * sine, axis.y * sine, axis.z * sine, cosine};
}

gait_quat gait_quat_euler(double pitch, double yaw, double roll)
{
    gait_quat turned =
        gait_quat_multiply(gait_quat_about(GAIT_UP, yaw), gait_quat_about(GAIT_RIGHT, pitch));
    return gait_quat_multiply(turned, gait_quat_about(v3(0.0, 0.0, 1.0), roll));
}

gait_quat gait_quat_between(gait_vec3 from, gait_vec3 to)
{
    gait_vec3 halfway = v3_add(from, to);
    if (v3_length_squared(halfway) < 1e-20) {
        /* Opposites: any half turn across them will do. */
        halfway = v3_cross(from, fabs(from.z) < 0.9 ? GAIT_FORWARD : GAIT_RIGHT);
    }
    halfway = v3_normalized(halfway);
    gait_vec3 axis = v3_cross(from, halfway);
    return gait_quat_normalized((gait_quat){axis.x, axis.y, axis.z, v3_dot(from, halfway)});
}

/* The short turn that takes `a` to `b`, as degrees about an axis in a's own frame. */
static double turn_between(gait_quat a, gait_quat b, gait_vec3 *axis)
{
    gait_quat turn = gait_quat_multiply(gait_quat_inverse(a), b);
    gait_vec3 sines = v3_scale(v3(turn.x, turn.y, turn.z), turn.w < 0.0 ? -1.0 : 1.0);
    *axis = v3_normalized(sines);
    return 2.0 * gait_degrees(gait_atan2(v3_length(sines), fabs(turn.w)));
}

double gait_quat_angle(gait_quat a, gait_quat b)
{
    gait_vec3 axis;
    return turn_between(a, b, &axis);
}

gait_quat gait_quat_slerp(gait_quat a, gait_quat b, double t)
{
    if (t == 0.0 || gait_quat_equal(a, b)) return a;
    if (t == 1.0) return b;
    gait_vec3 axis;
    double degrees = turn_between(a, b, &axis);
    return gait_quat_normalized(gait_quat_multiply(a, gait_quat_about(axis, degrees * t)));
}
