/* Nearest points and first contacts of simple shapes, in doubles. A triangle with no area is its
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

#endif
