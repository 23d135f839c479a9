/* Nearest points of simple shapes, in doubles. A triangle with no area is its edges, and
 * a segment with no length is a point. */
#ifndef GAIT_COLLISION_SHAPES_GEOMETRY_H
#define GAIT_COLLISION_SHAPES_GEOMETRY_H

#include "collision/shapes/bounds.h"

typedef struct {
    gait_vec3 on_first, on_second;
    double distance_squared;
} gait_nearest;

static inline gait_vec3 gait_nearest_on_segment(gait_vec3 point, gait_vec3 a, gait_vec3 b)
{
    gait_vec3 along = v3_sub(b, a);
    double part = v3_dot(v3_sub(point, a), along), whole = v3_length_squared(along);
    return v3_along(a, along, gait_min(gait_max(part, 0.0) / gait_max(whole, 1e-200), 1.0));
}

gait_vec3 gait_nearest_on_triangle(gait_vec3 point, const gait_vec3 corners[3]);
gait_nearest gait_nearest_of_segments(gait_vec3 a, gait_vec3 b, gait_vec3 c, gait_vec3 d);
gait_nearest gait_nearest_of_segment_and_triangle(gait_vec3 a, gait_vec3 b,
                                                  const gait_vec3 corners[3]);

bool gait_capsule_touches_triangle(const gait_capsule *capsule, const gait_vec3 corners[3]);
bool gait_capsules_touch(const gait_capsule *first, const gait_capsule *second);

/* The square of the sine below which two directions count as parallel. */
#define GAIT_PARALLEL 1e-16

/* The normal of a triangle, not of unit length, or zero if it is too thin to have one. */
static inline gait_vec3 gait_triangle_normal(const gait_vec3 corners[3])
{
    gait_vec3 u = v3_sub(corners[1], corners[0]), v = v3_sub(corners[2], corners[0]);
    gait_vec3 normal = v3_cross(u, v);
    double least = GAIT_PARALLEL * v3_length_squared(u) * v3_length_squared(v);
    return v3_length_squared(normal) > least ? normal : GAIT_ZERO;
}

/* Whether the point lies over the triangle, looking along its normal. */
static inline bool gait_is_over_triangle(gait_vec3 point, const gait_vec3 corners[3],
                                         gait_vec3 normal)
{
    double least = HUGE_VAL;
    for (int i = 0; i < 3; i++) {
        gait_vec3 edge = v3_sub(corners[(i + 1) % 3], corners[i]);
        least = gait_min(least, v3_dot(v3_cross(edge, v3_sub(point, corners[i])), normal));
    }
    return least >= 0.0;
}

#endif
