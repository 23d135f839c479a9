/* A ray against a triangle, with no gaps: the method of Woop, Benthin and Wald. Space is sheared so
 * that the ray runs along an axis. Each corner then lands on one point whichever triangle it is in,
 * and two triangles compute the very same number for an edge that they share. */
#ifndef GAIT_COLLISION_RAY_H
#define GAIT_COLLISION_RAY_H

#include "collision/sweep.h"

typedef struct {
    int x, y, z;      /* axes; the ray runs most nearly along z */
    double origin[3]; /* in that order, as the corners are given below */
    double shear_x, shear_y, scale_z;
} gait_ray;

static inline gait_ray gait_ray_make(gait_vec3 origin, gait_vec3 direction)
{
    const double from[5] = {origin.x, origin.y, origin.z, origin.x, origin.y};
    const double along[5] = {direction.x, direction.y, direction.z, direction.x, direction.y};
    int z = fabs(direction.y) > fabs(direction.x);
    z += (2 - z) * (fabs(direction.z) > gait_max(fabs(direction.x), fabs(direction.y)));
    double scale = 1.0 / along[z];
    return (gait_ray){
        (z + 1) % 3,          (z + 2) % 3,          z,    {from[z + 1], from[z + 2], from[z]},
        along[z + 1] * scale, along[z + 2] * scale, scale};
}

static inline gait_vec3 gait_ray_shear(const gait_ray *ray, double x, double y, double z)
{
    double depth = z - ray->origin[2];
    return v3(x - ray->origin[0] - ray->shear_x * depth, y - ray->origin[1] - ray->shear_y * depth,
              depth);
}

static inline bool gait_straddle_zero(double a, double b, double c)
{
    return gait_min(a, gait_min(b, c)) <= 0.0 && gait_max(a, gait_max(b, c)) >= 0.0;
}

/* The distance to a triangle of sheared corners, or INFINITY. */
static inline double gait_ray_reach(const gait_ray *ray, gait_vec3 a, gait_vec3 b, gait_vec3 c)
{
    double u = c.x * b.y - c.y * b.x, v = a.x * c.y - a.y * c.x, w = b.x * a.y - b.y * a.x;
    if (gait_min(u, gait_min(v, w)) < 0.0 && gait_max(u, gait_max(v, w)) > 0.0) return HUGE_VAL;
    /* Seen edge on, all three are rounding noise, and could agree for a triangle far to one side.
     */
    if (!gait_straddle_zero(a.x, b.x, c.x) || !gait_straddle_zero(a.y, b.y, c.y)) return HUGE_VAL;
    double whole = u + v + w;
    if (whole == 0.0) return HUGE_VAL;
    double distance = (u * a.z + v * b.z + w * c.z) / whole * ray->scale_z;
    return distance >= 0.0 ? distance + 0.0 : HUGE_VAL; /* adding zero turns -0 into 0 */
}

/* Fills in the point and normal of a ray's impact on a triangle, from its distance. */
static inline void gait_ray_finish(const gait_sweep *ray, const gait_vec3 corners[3],
                                   gait_impact *impact)
{
    gait_vec3 face = v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0]));
    double length = v3_length(face);
    impact->point = v3_along(ray->capsule.a, ray->direction, impact->distance);
    impact->normal = v3_negate(ray->direction);
    if (length == 0.0) return;
    length = copysign(length, -v3_dot(face, ray->direction));
    impact->normal = v3(face.x / length, face.y / length, face.z / length);
}

#endif
