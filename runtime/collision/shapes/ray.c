/* The method of Woop, Benthin and Wald. Space is sheared so that the ray runs along z. Each corner
 * then lands on one point whichever triangle it is in, and two triangles compute the very same
 * number for an edge that they share. */
#include "collision/shapes/ray.h"

static gait_vec3 with_axis_last(gait_vec3 v, int axis)
{
    if (axis == 0) return v3(v.y, v.z, v.x);
    return axis == 1 ? v3(v.z, v.x, v.y) : v;
}

static gait_vec3 shear(gait_vec3 offset, gait_vec3 direction)
{
    int axis = gait_main_axis(direction);
    gait_vec3 point = with_axis_last(offset, axis), along = with_axis_last(direction, axis);
    double distance = point.z / along.z;
    return v3(point.x - along.x * distance, point.y - along.y * distance, distance);
}

static bool straddle_zero(double a, double b, double c)
{
    return gait_min(a, gait_min(b, c)) <= 0.0 && gait_max(a, gait_max(b, c)) >= 0.0;
}

double gait_ray_to_triangle(gait_vec3 origin, gait_vec3 direction, const gait_vec3 corners[3])
{
    gait_vec3 a = shear(v3_sub(corners[0], origin), direction);
    gait_vec3 b = shear(v3_sub(corners[1], origin), direction);
    gait_vec3 c = shear(v3_sub(corners[2], origin), direction);
    double u = c.x * b.y - c.y * b.x, v = a.x * c.y - a.y * c.x, w = b.x * a.y - b.y * a.x;
    if (gait_min(u, gait_min(v, w)) < 0.0 && gait_max(u, gait_max(v, w)) > 0.0) return HUGE_VAL;
    /* Seen edge on, all three are rounding noise, and could agree for a triangle far aside. */
    if (!straddle_zero(a.x, b.x, c.x) || !straddle_zero(a.y, b.y, c.y)) return HUGE_VAL;
    if (u + v + w == 0.0) return HUGE_VAL;

    /* For a grazing ray the plane's distance could be anything; this one stays in the triangle. */
    double weighted = (u * a.z + v * b.z + w * c.z) / (u + v + w);
    double to_plane = gait_ray_to_plane(origin, direction, corners[0], gait_face_of(corners));
    return fabs(to_plane - weighted) <= 1e-8 * v3_largest(v3(a.z, b.z, c.z)) ? to_plane : weighted;
}
