/* A ray against a triangle, in doubles. `direction` has unit length. */
#ifndef GAIT_COLLISION_SHAPES_RAY_H
#define GAIT_COLLISION_SHAPES_RAY_H

#include "collision/shapes/bounds.h"

static inline gait_vec3 gait_face_of(const gait_vec3 corners[3])
{
    return v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0]));
}

/* How far along the ray's line a plane is. */
static inline double gait_ray_to_plane(gait_vec3 origin, gait_vec3 direction, gait_vec3 corner,
                                       gait_vec3 face)
{
    return v3_dot(v3_sub(corner, origin), face) / v3_dot(direction, face);
}

/* How far along the ray's line the triangle is, or INFINITY. No line passes between triangles that
 * share an edge or a corner. Unless it only grazes, the answer is gait_ray_to_plane's. */
double gait_ray_to_triangle(gait_vec3 origin, gait_vec3 direction, const gait_vec3 corners[3]);

/* The unit normal of a face, on the side that the ray meets. */
static inline gait_vec3 gait_facing_normal(gait_vec3 face, gait_vec3 direction)
{
    double length = copysign(v3_length(face), -v3_dot(face, direction));
    if (length == 0.0) return v3_negate(direction);
    return v3(face.x / length, face.y / length, face.z / length);
}

/* The axis that a direction runs most nearly along. */
static inline int gait_main_axis(gait_vec3 direction)
{
    gait_vec3 size = v3_abs(direction);
    int axis = size.y > size.x;
    return axis + (2 - axis) * (size.z > gait_max(size.x, size.y));
}

#endif
