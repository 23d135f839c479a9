/* What is left of a wish, which is a wanted displacement, when it may enter none of some planes.
 * Normals have unit length. */
#ifndef GAIT_CHARACTER_GEOMETRY_PLANES_H
#define GAIT_CHARACTER_GEOMETRY_PLANES_H

#include "character/geometry/shape.h"

/* How `normal` leans away from `support`: level, and square to the line where their planes meet. */
static inline gait_vec3 gait_lean(gait_vec3 normal, gait_vec3 support)
{
    return gait_level_part(v3_along(normal, support, -normal.y / support.y));
}

typedef struct {
    gait_vec3 kept;
    int held_by; /* how many planes shaped it: 0, 1, 2 for a crease, 3 for a corner */
} gait_projection;

/* The nearest that it can come to `wish`: the wish, on one plane, along a crease, or nothing. */
gait_projection gait_project(gait_vec3 wish, const gait_vec3 *normals, size_t count);

/* The same for a level wish, counting only the level part: height is free on a plane whose normal
 * is at least `min_up` up or down. Other normals must be level or point down. */
gait_vec3 gait_project_level(gait_vec3 wish, const gait_vec3 *normals, size_t count, double min_up,
                             bool may_descend);

#endif
