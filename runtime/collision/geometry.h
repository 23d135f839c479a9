/* Nearest points of simple shapes, in doubles. A triangle with no area is its
 * edges, and a segment with no length is a point. */
#ifndef GAIT_COLLISION_GEOMETRY_H
#define GAIT_COLLISION_GEOMETRY_H

#include "collision/bounds.h"

typedef struct {
    gait_vec3 on_first, on_second;
    double distance_squared;
} gait_nearest;

gait_vec3 gait_nearest_on_segment(gait_vec3 point, gait_vec3 a, gait_vec3 b);
gait_vec3 gait_nearest_on_triangle(gait_vec3 point, const gait_vec3 corners[3]);
gait_nearest gait_nearest_of_segments(gait_vec3 a, gait_vec3 b, gait_vec3 c, gait_vec3 d);
gait_nearest gait_nearest_of_segment_and_triangle(gait_vec3 a, gait_vec3 b,
                                                  const gait_vec3 corners[3]);

/* The normal of a triangle, not of unit length, or zero if it is too thin to have one. */
gait_vec3 gait_triangle_normal(const gait_vec3 corners[3]);

/* Whether the point lies over the triangle, looking along its normal. */
bool gait_is_over_triangle(gait_vec3 point, const gait_vec3 corners[3], gait_vec3 normal);

bool gait_capsule_touches_triangle(const gait_capsule *capsule, const gait_vec3 corners[3]);
bool gait_capsules_touch(const gait_capsule *first, const gait_capsule *second);

/* The square of the sine below which two directions count as parallel. */
#define GAIT_PARALLEL 1e-16

#endif
